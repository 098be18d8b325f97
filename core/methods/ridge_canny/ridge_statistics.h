#pragma once

#include "core/methods/ridge_canny/ridge_filter.h"

namespace nervure {

/// In multiples of the noise.
struct Thresholds {
    double low = 0;
    double high = 0;
};

/// What is known of a whole image before any ridge is looked for. It comes from patches, so any size costs the same.
struct RidgeStatistics {
    RidgeFilterParams params; ///< With the contrast settled.
    double imageNoise = 0;    ///< In grey levels.
    /// Turns each scale's response into multiples of the noise, and then holds back the scales that have more texture.
    std::vector<float> gains;
    double texture = 1;        ///< The robust deviation of the response, in multiples of the noise. At least 1.
    std::vector<float> sample; ///< Of the response, sorted.

    static RidgeStatistics of(const Scan& scan, const LeafMap& leaves, const RidgeFilterParams& params,
                              const JobContext& job = {});

    /// The strongest of the scales at each pixel, in multiples of the noise.
    cv::Mat1f responseOf(const FilteredTile& tile) const;
    /// Throws if the low threshold is above the high one.
    Thresholds thresholds(const RidgeParams& wanted) const;
};

void requireOrderedThresholds(const RidgeParams& params);

} // namespace nervure
