#pragma once

#include <opencv2/core.hpp>

namespace nervure {

/// The veins of an image that is itself a mask, in any two values and either polarity. Throws if it has more values.
cv::Mat1b veinsOfMask(const cv::Mat& pixels);

} // namespace nervure
