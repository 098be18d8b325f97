#pragma once

#include "core/image/scan.h"
#include "core/learning/working_scale.h"
#include "core/leaves/leaf_map.h"

// How a model meets an image at another scale than its own.
namespace nervure {

enum class Smoothing {
    Least, ///< Just what the change of size needs.
    Even   ///< The same in the new pixels whatever the old ones were, so that all copies of a picture come out alike.
};

struct Resampled {
    Scan scan;
    LeafMap leaves;
    cv::Size original;

    /// Throws an Error if the image would grow too large.
    Resampled(const Scan& source, const LeafMap& sourceLeaves, double zoom, Smoothing smoothing = Smoothing::Least);

    cv::Point fromOriginal(cv::Point pixel) const;
    cv::Rect fromOriginal(cv::Rect area) const;
    cv::Rect toOriginal(cv::Rect area) const;
    cv::Mat1b atOriginalSize(const cv::Mat1b& picture) const;
};

/// Averaged when it shrinks, so that nothing falls between the pixels, and interpolated when it grows.
cv::Mat resampledTo(const cv::Mat& picture, cv::Size size);

} // namespace nervure
