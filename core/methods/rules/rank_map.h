#pragma once

#include "core/methods/rules/features.h"

#include <span>

namespace nervure {

/// Ranks are thousandths, ten to the paper's largest mutation.
constexpr int rankCount = 1000;

struct Sample {
    FeatureVector features{};
    bool vein = false;
};

/// Maps each feature to a uniform distribution, by the quantiles of the training sample.
struct RankMap {
    /// For each feature, the `rankCount - 1` values at which the rank goes up by one.
    std::array<std::vector<float>, featureCount> quantiles;

    /// The vein samples together weigh `veinShare` and the others the rest, however many there are of each.
    static RankMap of(std::span<const Sample> samples, double veinShare);

    bool operator==(const RankMap&) const = default;
    int rankOf(size_t feature, float value) const;
    /// The least value with at least this rank: minus infinity for 0, and infinity for `rankCount`.
    float leastValueOf(size_t feature, int rank) const;
};

} // namespace nervure
