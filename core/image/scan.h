#pragma once

#include "core/image/scale.h"

#include <opencv2/core.hpp>

#include <memory>
#include <optional>
#include <string>

namespace nervure {

struct Ruler;

/// An image as Nervure analyses it. Copies share their pixels, which never change.
struct Scan {
    cv::Mat pixels; ///< Upright, 8 bits, grey or RGB.
    std::optional<Scale> scale;
    std::string pixelHash; ///< Equal for equal pixels, whatever file they came in.
    int orientation = 1;   ///< The file's tag. Labels from a program that ignores it need the same turn.

    std::shared_ptr<const Ruler> ruler; ///< If the scale was read from one.

    cv::Size size() const { return pixels.size(); }
    cv::Rect frame() const { return {{}, size()}; }
};

cv::Mat1b greyOf(const cv::Mat& pixels);
cv::Mat3b rgbOf(const cv::Mat& pixels);

/// Applies a TIFF or EXIF orientation, from 1 to 8.
cv::Mat upright(cv::Mat stored, int orientation);

} // namespace nervure
