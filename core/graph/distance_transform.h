#pragma once

#include <opencv2/core.hpp>

namespace nervure {

/// Exact distances from a mask's pixels to the nearest that is not set. A query takes time in line with its answer.
/// OpenCV's exact transform is wrong on images over about 4,000 px wide, and takes four times the memory.
class DistanceTransform {
public:
    enum class Beyond { Unset, Set };

    /// `beyond` is what lies outside the frame of the mask, or of its inverse.
    DistanceTransform(const cv::Mat1b& mask, Beyond beyond, bool inverted = false);

    /// Between the centres of pixels, and at most 65,535.
    float at(cv::Point pixel) const;

private:
    cv::Mat1w m_vertical;
    Beyond m_beyond;
};

} // namespace nervure
