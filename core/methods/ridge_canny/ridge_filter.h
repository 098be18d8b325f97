#pragma once

// The enhancement stage of Palaniswamy, Thacker and Klingenberg (2005), equations 3 to 14.

#include "core/methods/ridge_canny/ridge_params.h"

namespace nervure {

/// One tile's responses, in grey levels and in working pixels, which are half as wide if up-interpolated.
struct FilteredTile {
    /// The planes reach this far beyond the tile.
    static constexpr int rim = 3;

    /// For each scale, the difference of Gaussians with ridges positive, or else the gradient's magnitude.
    std::vector<cv::Mat1f> responses;
    cv::Mat1f smoothed; ///< For step edges, whose direction is its gradient.
    cv::Mat1b inside;   ///< The leaves, less the pixels that their margins blur.

    /// The unit vector across the feature at a pixel of the planes, or zero if there is no such feature.
    cv::Point2f normalAt(int scale, int x, int y) const;
};

/// The contrast in `params` must be settled. The background is left out, so a leaf's margin is not a ridge.
FilteredTile filterTile(const Scan& scan, const LeafMap& leaves, cv::Rect tile, const RidgeFilterParams& params);

/// The deviation of a scale's response to white noise of deviation 1: the root of the paper's K.
/// For step edges, that of one component of the gradient.
double noiseGain(const RidgeFilterParams& params, int scale);

/// The chance that noise alone lifts a pixel's response above this many deviations.
double falseAlarmProbability(Detector detector, double multiples);

} // namespace nervure
