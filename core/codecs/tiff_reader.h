#pragma once

#include "core/codecs/image_source.h"
#include "core/codecs/tiff_plane.h"

#include <opencv2/core.hpp>

// libvips goes through every directory to open one, takes any fourth sample for opacity, and hides libjpeg's warnings.
// So it is left only the colour spaces and compressions that libtiff cannot undo.
namespace nervure {

bool libtiffReads(const TiffPlane& plane);
/// Whether libtiff or libvips can undo its compression.
bool hasDecompressor(const TiffPlane& plane);

/// Grey or RGB, perhaps followed by alpha, before any orientation is applied. Several planes are red, green and blue.
cv::Mat readTiffPicture(const ImageSource& source, const std::vector<TiffPlane>& planes, const JobContext& job);

/// The values of a plane that has a table, as they are stored.
cv::Mat readTiffIndices(const ImageSource& source, const TiffPlane& plane, const JobContext& job);

} // namespace nervure
