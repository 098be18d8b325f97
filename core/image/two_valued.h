#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace nervure {

/// The lighter of an image's two values, whatever they are. Empty if it has more, soft edges apart.
std::optional<cv::Mat1b> lightPartOf(const cv::Mat& pixels);

/// The part of a two-valued image that is lines, whichever is the lighter.
cv::Mat1b linesOf(const cv::Mat1b& light);

} // namespace nervure
