#include "core/methods/weighted/weighted_rule.h"

#include <algorithm>

namespace nervure {

bool WeightedRule::operator==(const WeightedRule& other) const
{
    return weight == other.weight && std::ranges::equal(bounds(), other.bounds());
}

void Pass::dropUnusedFeatures()
{
    std::vector<Feature> used;
    for (WeightedRule& rule : rules) {
        for (Bound& bound : std::span(rule.ranges).first(rule.boundCount)) {
            const Feature feature = features[bound.feature];
            bound.feature = static_cast<uint16_t>(std::ranges::find(used, feature) - used.begin());
            if (bound.feature == used.size())
                used.push_back(feature);
        }
    }
    features = std::move(used);
}

const FeatureChoice& trainingFeatures()
{
    static const FeatureChoice features = [] {
        FeatureChoice all = choiceOf(featureCatalogue());

        std::erase_if(all, [](const Feature& each) { return each.source < Source::Veins; });
        return all;
    }();
    return features;
}

FeatureChoice WeightedRules::features() const
{
    FeatureChoice wanted = featuresUsedBy(passes);
    if (fromNetwork)
        wanted.merge(choiceOf(automaticStart));
    return wanted;
}

FeatureChoice featuresUsedBy(std::span<const Pass> passes)
{
    FeatureChoice used;
    for (const Pass& pass : passes)
        used.insert(pass.features.begin(), pass.features.end());
    return used;
}

} // namespace nervure
