#pragma once

#include <opencv2/core/types.hpp>

namespace nervure {

/// Where a picture looks: image pixel (x, y) covers the square of side `zoom` at origin + zoom * (x, y).
struct FilmView {
    cv::Size size;
    double zoom = 1;
    cv::Point2d origin;
};

} // namespace nervure
