#include "core/methods/rules/rule.h"

#include <algorithm>

namespace nervure {

ValueBounds RuleSet::valueBounds(const Rule& rule, size_t feature) const
{
    return {ranks.leastValueOf(feature, rule.bounds[feature].low),
            ranks.leastValueOf(feature, rule.bounds[feature].high + 1)};
}

bool RuleSet::accepts(const FeatureVector& features) const
{
    std::array<int, featureCount> ranked{};
    for (size_t feature = 0; feature < featureCount; ++feature)
        ranked[feature] = ranks.rankOf(feature, features[feature]);
    return std::ranges::any_of(rules, [&](const Rule& rule) {
        return std::ranges::equal(ranked, rule.bounds,
                                  [](int rank, RankBounds b) { return rank >= b.low && rank <= b.high; });
    });
}

} // namespace nervure
