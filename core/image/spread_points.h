#pragma once

#include <opencv2/core.hpp>

#include <cmath>
#include <vector>

namespace nervure {

/// Of `tries` points spread evenly over a mask, those that are set. Unlike a grid's, they fall into step with no
/// pattern.
inline std::vector<cv::Point> spreadPoints(const cv::Mat1b& mask, int tries)
{
    constexpr double plastic = 1.32471795724474602596;
    std::vector<cv::Point> points;
    for (int i = 1; i <= tries; ++i) {
        const cv::Point pixel(cvFloor(std::fmod(i / plastic, 1) * mask.cols),
                              cvFloor(std::fmod(i / (plastic * plastic), 1) * mask.rows));
        if (mask(pixel) != 0)
            points.push_back(pixel);
    }
    return points;
}

/// About that many of a mask's pixels, however few of its box they are.
inline std::vector<cv::Point> someOfTheSet(const cv::Mat1b& mask, int count)
{
    return spreadPoints(mask, static_cast<int>(mask.total() * count / std::max(count, cv::countNonZero(mask))));
}

} // namespace nervure
