#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace nervure {

/// The box of a level scale bar that is burnt into the picture within `slack` of a place.
std::optional<cv::Rect> scaleBarAt(const cv::Mat& pixels, cv::Point place, int slack);

} // namespace nervure
