#pragma once

#include "core/image/scale.h"

#include <QByteArray>
#include <opencv2/core.hpp>

#include <optional>

// libvips gives every TIFF a unit of resolution, which other programs would measure by.
namespace nervure {

/// Grey or RGB, of 8 or 16 bits, compressed by PackBits.
QByteArray encodeTiff(const cv::Mat& pixels, std::optional<Scale> scale);

} // namespace nervure
