#pragma once

#include <opencv2/imgproc.hpp>

namespace nervure {

/// Averaged when it shrinks and linear when it grows, so that no value overshoots, and the same on any processor.
inline cv::Mat1b resized(const cv::Mat1b& picture, cv::Size size)
{
    cv::Mat1b result;
    cv::resize(picture, result, size, 0, 0, size.width < picture.cols ? cv::INTER_AREA : cv::INTER_LINEAR_EXACT);
    return result;
}

} // namespace nervure
