#pragma once

#include "core/storage/files.h"

#include <opencv2/core.hpp>
#include <tiffio.h>

namespace nervure::test {

/// Each page is 8-bit grey or RGB in one strip, unless `describe` says otherwise.
Path writeTiff(const Path& path, const std::vector<cv::Mat>& pages,
               const std::function<void(TIFF*, size_t)>& describe = {});

/// Sets the first page's description.
std::function<void(TIFF*, size_t)> describedAs(const std::string& description);

} // namespace nervure::test
