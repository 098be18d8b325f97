#pragma once

#include "core/io/image_source.h"
#include "core/io/tiff_pages.h"

#include <opencv2/core.hpp>

namespace nervure {

/// Whether a page has a depth that libvips does not read: packed 10, 12 or 14 bits, or half or double floats.
bool needsUnpacking(const TiffPage& page);

/// Such a page as 16-bit or float samples, before any orientation is applied.
cv::Mat unpackTiff(const ImageSource& source, const TiffPage& page, const JobContext& job);

} // namespace nervure
