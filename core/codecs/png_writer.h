#pragma once

#include "core/image/scale.h"

#include <QByteArray>
#include <opencv2/core.hpp>

#include <optional>
#include <string>

// libvips gives every PNG a resolution, which other programs would measure by.
namespace nervure {

struct PngOptions {
    int zlibLevel = 6;
    std::optional<Scale> scale;
    std::string software; ///< The text of that keyword, unless it is empty.
};

/// Grey or RGB, perhaps followed by alpha, of 8 or 16 bits.
QByteArray encodePng(const cv::Mat& pixels, PngOptions options);

} // namespace nervure
