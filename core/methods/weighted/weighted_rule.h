#pragma once

#include "core/methods/weighted/feature_catalogue.h"

#include <array>
#include <cstdint>
#include <span>

namespace nervure {

/// A range of one feature's levels. Both ends are included.
struct Bound {
    uint16_t feature = 0; ///< Its place among those of the rule's pass.
    uint8_t low = 0;
    uint8_t high = 255;
    bool operator==(const Bound&) const = default;
};

/// A box in a few features, and what it adds to the score of the cells inside it.
struct WeightedRule {
    static constexpr size_t mostBounds = 4;
    static constexpr float weightUnit = 1.F / 256;

    int8_t weight = 0;
    uint8_t boundCount = 0;
    std::array<Bound, mostBounds> ranges{};

    std::span<const Bound> bounds() const { return {ranges.data(), boundCount}; }
    bool operator==(const WeightedRule& other) const;
};

/// A cell's score, the logarithm of the odds that it is vein, is `carry` times its score after the pass before,
/// plus `bias`, plus the weights of the rules that it is inside.
struct Pass {
    float carry = 0;
    float bias = 0;
    std::vector<Feature> features;
    std::vector<WeightedRule> rules;
    bool operator==(const Pass&) const = default;

    /// Leaves only the features that its rules use, in the order in which they do.
    void dropUnusedFeatures();
};

struct WeightedRules {
    std::vector<Pass> passes;
    size_t inherited = 0; ///< This many at the front were the automatic method's when a model of format 2 was trained.
    bool sharpened = false; ///< Whether the last scores are sharpened, which keeps short free endings.

    bool fromNetwork = false; ///< Whether the first pass carries on from `automaticStart`.

    bool operator==(const WeightedRules&) const = default;

    std::span<const Pass> ownPasses() const { return std::span(passes).subspan(inherited); }
    /// All that a patch needs to be scored.
    FeatureChoice features() const;
};

FeatureChoice featuresUsedBy(std::span<const Pass> passes);
/// Those that training draws from. The others are read by models of format 2.
const FeatureChoice& trainingFeatures();

} // namespace nervure
