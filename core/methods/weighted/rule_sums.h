#pragma once

#include "core/methods/weighted/weighted_rule.h"

// Rules tested on 8-bit levels with the widest vectors that the processor has. All sums are whole numbers, so every
// processor gives the same.
namespace nervure {

/// Counts are multiples of this.
constexpr size_t ruleRun = 128;

/// Where the levels start of each of a pass's features.
using Columns = std::vector<const uint8_t*>;

Columns columnsOf(const FeaturePlanes& planes, std::span<const Feature> features);

/// Adds `unit` times the weights of the rules that each item is inside to `scores`, for items `from` to `to`.
void addWeights(std::span<const WeightedRule> rules, const Columns& columns, size_t from, size_t to, float unit,
                float* scores);

struct BoxSums {
    int64_t gradient = 0;
    int64_t curvature = 0;
    bool operator==(const BoxSums&) const = default;
};

/// Over the items that are inside the rule.
BoxSums sumsInside(const WeightedRule& rule, const Columns& columns, std::span<const int8_t> gradients,
                   std::span<const uint8_t> curvatures);

} // namespace nervure
