#include "core/methods/rules/pruning.h"

#include <algorithm>

namespace nervure {
namespace {

SampleSet acceptedMoreThanOnce(const std::vector<SampleSet>& accepted)
{
    SampleSet once(accepted.front().size());
    SampleSet again(once.size());
    for (const SampleSet& set : accepted) {
        for (size_t word = 0; word < set.size(); ++word) {
            again[word] |= once[word] & set[word];
            once[word] |= set[word];
        }
    }
    return again;
}

} // namespace

std::vector<Rule> withoutRedundantRules(std::vector<Rule> rules, const SampleIndex& index, double falsePositiveCost)
{
    std::vector<SampleSet> accepted(rules.size());
    std::ranges::transform(rules, accepted.begin(), [&](const Rule& rule) { return index.inside(rule); });
    while (!rules.empty()) {
        const SampleSet shared = acceptedMoreThanOnce(accepted);
        std::vector<double> gains;
        for (SampleSet alone : accepted) {
            removeFrom(alone, shared);
            const Tally lost = index.tally(alone);
            gains.push_back(falsePositiveCost * lost.falsePositives - lost.truePositives);
        }
        const auto worst = std::ranges::max_element(gains) - gains.begin();
        if (gains[worst] < 0)
            break;
        rules.erase(rules.begin() + worst);
        accepted.erase(accepted.begin() + worst);
    }
    return rules;
}

} // namespace nervure
