#pragma once

#include <opencv2/core.hpp>

#include <algorithm>

namespace nervure {

/// Bilinear, with whole numbers at the centres of pixels. Beyond the edge it is the edge's value.
template <class Value>
float interpolated(const cv::Mat_<Value>& plane, cv::Point2f at)
{
    const float x = std::clamp(at.x, 0.F, static_cast<float>(plane.cols - 1));
    const float y = std::clamp(at.y, 0.F, static_cast<float>(plane.rows - 1));
    const auto left = static_cast<int>(x);
    const auto top = static_cast<int>(y);
    const int right = std::min(left + 1, plane.cols - 1);
    const auto along = [&](const Value* row) {
        return static_cast<float>(row[left]) +
               (x - static_cast<float>(left)) * static_cast<float>(row[right] - row[left]);
    };
    const float upper = along(plane[top]);
    return upper + (y - static_cast<float>(top)) * (along(plane[std::min(top + 1, plane.rows - 1)]) - upper);
}

/// The mean along a line, without its start. It takes a sample for each pixel, up to 24.
template <class Value>
float meanBetween(const cv::Mat_<Value>& plane, cv::Point2f from, cv::Point2f to)
{
    const int steps = std::clamp(cvCeil(cv::norm(to - from)), 1, 24);
    float sum = 0;
    for (int step = 1; step <= steps; ++step)
        sum += interpolated(plane, from + (to - from) * step / steps);
    return sum / static_cast<float>(steps);
}

} // namespace nervure
