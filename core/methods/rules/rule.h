#pragma once

#include "core/methods/rules/rank_map.h"

namespace nervure {

/// Both ends are included.
struct RankBounds {
    int low = 0;
    int high = rankCount - 1;
    bool operator==(const RankBounds&) const = default;
};

/// One of the paper's classifiers: a pixel is vein if every feature's rank is within its bounds.
struct Rule {
    std::array<RankBounds, featureCount> bounds{};
    bool operator==(const Rule&) const = default;
};

/// The same bounds in the feature's own units. `from` is included and `below` is not; either may be infinite.
struct ValueBounds {
    float from;
    float below;
};

/// A pixel is vein if any rule accepts it.
struct RuleSet {
    RankMap ranks;
    std::vector<Rule> rules;

    bool operator==(const RuleSet&) const = default;
    ValueBounds valueBounds(const Rule& rule, size_t feature) const;
    bool accepts(const FeatureVector& features) const;
};

} // namespace nervure
