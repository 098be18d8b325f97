#pragma once

#include "core/image/scale.h"
#include "core/io/image_format.h"

#include <opencv2/core.hpp>

namespace nervure {

/// 8-bit grey or RGB pixels as a PNG, TIFF or JPEG file. It stores the scale, and no resolution if there is none.
QByteArray encodeImage(const cv::Mat& pixels, ImageFormat format, std::optional<Scale> scale = {});

} // namespace nervure
