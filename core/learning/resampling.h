#pragma once

#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"

// How a model meets an image at another scale than its own.
namespace nervure {

/// The magnification that weighted rules work at.
struct WorkingScale {
    std::optional<double> umPerPx; ///< Of the images that they were trained on, if that was known.
    double zoom = 1;               ///< By how much those were enlarged.

    bool operator==(const WorkingScale&) const = default;
    /// The middle one of the known scales, and the middle zoom of the images at that scale.
    static WorkingScale commonTo(std::vector<WorkingScale> images);
    /// By how much an image is enlarged. A scale that is unknown, or hardly differs, counts as the same.
    /// Throws an Error if the scales are too far apart, which a wrong one is the likeliest cause of.
    double zoomFor(std::optional<double> imageUmPerPx) const;
};

inline std::optional<double> umPerPxOf(const std::optional<Scale>& scale)
{
    return scale ? std::optional(scale->umPerPx) : std::nullopt;
}

struct Resampled {
    Scan scan;
    LeafMap leaves;
    cv::Size original;

    /// Throws an Error if the image would grow too large.
    Resampled(const Scan& source, const LeafMap& sourceLeaves, double zoom);

    cv::Point fromOriginal(cv::Point pixel) const;
    cv::Rect fromOriginal(cv::Rect area) const;
    cv::Rect toOriginal(cv::Rect area) const;
    cv::Mat1b atOriginalSize(const cv::Mat1b& picture) const;
};

/// Averaged when it shrinks, so that nothing falls between the pixels, and interpolated when it grows.
cv::Mat resampledTo(const cv::Mat& picture, cv::Size size);

} // namespace nervure
