#pragma once

#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"

// How a model meets an image at another scale than its own.
namespace nervure {

/// The scale that a model is trained at: the middle one of those that are known.
std::optional<double> commonUmPerPx(const std::vector<std::optional<Scale>>& scales);

/// By how much an image is enlarged for a model. It is 1 if either scale is unknown, or they hardly differ.
double zoomFor(const std::optional<Scale>& image, std::optional<double> modelUmPerPx);

struct Resampled {
    Scan scan;
    LeafMap leaves;
    cv::Size original;

    /// Throws an Error if the zoom is past the limits, which a wrong scale is the likeliest cause of.
    Resampled(const Scan& source, const LeafMap& sourceLeaves, double zoom);

    cv::Point fromOriginal(cv::Point pixel) const;
    cv::Rect fromOriginal(cv::Rect area) const;
    cv::Rect toOriginal(cv::Rect area) const;
    cv::Mat1b atOriginalSize(const cv::Mat1b& picture) const;
};

/// Averaged when it shrinks, so that nothing falls between the pixels, and interpolated when it grows.
cv::Mat resampledTo(const cv::Mat& picture, cv::Size size);

} // namespace nervure
