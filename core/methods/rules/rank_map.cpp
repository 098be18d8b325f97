#include "core/methods/rules/rank_map.h"

#include <algorithm>
#include <limits>

namespace nervure {

RankMap RankMap::of(std::span<const Sample> samples, double veinShare)
{
    const auto veins = static_cast<double>(std::ranges::count(samples, true, &Sample::vein));
    const double others = static_cast<double>(samples.size()) - veins;
    CV_Assert(veins > 0 && others > 0);

    RankMap map;
    std::vector<std::pair<float, bool>> sorted(samples.size());
    for (size_t feature = 0; feature < featureCount; ++feature) {
        std::ranges::transform(samples, sorted.begin(),
                               [&](const Sample& s) { return std::pair(s.features[feature], s.vein); });
        std::ranges::sort(sorted);
        std::vector<float>& quantiles = map.quantiles[feature];
        double share = 0;
        for (const auto& [value, vein] : sorted) {
            share += vein ? veinShare / veins : (1 - veinShare) / others;
            const auto reached = static_cast<size_t>(std::min(share * rankCount - 1e-6, rankCount - 1.0));
            quantiles.resize(std::max(reached, quantiles.size()), value);
        }
    }
    return map;
}

int RankMap::rankOf(size_t feature, float value) const
{
    return static_cast<int>(std::ranges::upper_bound(quantiles[feature], value) - quantiles[feature].begin());
}

float RankMap::leastValueOf(size_t feature, int rank) const
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    return rank <= 0 ? -infinity : rank >= rankCount ? infinity : quantiles[feature][rank - 1];
}

} // namespace nervure
