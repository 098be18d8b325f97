#pragma once

#include "core/methods/weighted/patch.h"

namespace nervure {

/// What a rule picks out on a leaf. Most of its features are the network's own and have no name, so this tells a person
/// more than its bounds do.
struct RulePortrait {
    enum Ground : uint8_t { MainVeins, FineVeins, BesideVeins, OpenBlade, GroundCount };
    enum Look : uint8_t { Paleness, Redness, Blueness, Grain, LookCount };

    /// The share of each ground that is inside the rule.
    std::array<double, GroundCount> cover{};
    /// How the part that is inside differs from the whole of the same ground, in standard deviations.
    std::array<double, LookCount> looks{};

    /// What a patch needs, besides the rules' own.
    static FeatureChoice features();
};

/// One for each of the model's own rules. The grounds are as the whole model finds them.
std::vector<RulePortrait> portraitsOf(const WeightedRules& rules, const Patch& patch, const JobContext& job = {});

} // namespace nervure
