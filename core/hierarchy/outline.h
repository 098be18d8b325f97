#pragma once

#include "core/leaves/region.h"

namespace nervure {

/// The outer edges of a region's pieces.
struct Outline {
    std::vector<std::vector<cv::Point2f>> rings; ///< Smoothed.
    double length = 0;
    double shareOnFrame = 0;

    static Outline of(const Region& region, cv::Size frame);

    /// How far it reaches along a direction.
    double spanAlong(cv::Point2f direction) const;
};

/// The root of its area, which distances on a leaf are judged by.
float leafSizeOf(const Region& leaf);
cv::Point2f centreOf(const Region& region);
/// The direction in which a region is most spread.
cv::Point2f principalAxisOf(const Region& region);

} // namespace nervure
