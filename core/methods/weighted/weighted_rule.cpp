#include "core/methods/weighted/weighted_rule.h"

#include <algorithm>

namespace nervure {

bool WeightedRule::operator==(const WeightedRule& other) const
{
    return weight == other.weight && std::ranges::equal(bounds(), other.bounds());
}

FeatureChoice featuresUsedBy(std::span<const Pass> passes)
{
    FeatureChoice used;
    for (const Pass& pass : passes)
        for (const WeightedRule& rule : pass.rules)
            for (const Bound& bound : rule.bounds())
                used.set(bound.feature);
    return used;
}

} // namespace nervure
