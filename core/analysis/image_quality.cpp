#include "core/analysis/image_quality.h"

#include "core/base/disjoint_sets.h"
#include "core/image/interpolation.h"
#include "core/image/log_odds.h"
#include "core/traits/leaf_traits.h"

namespace nervure {

ImageQuality ImageQuality::of(const Analysis& analysis, std::span<const MeasuredLeaf> measurement)
{
    const float sure = logOddsOf(analysis.found.thresholdLevel) + 1;
    Mean doubt;
    Mean apart;
    std::vector<Weighted> widths;
    float confidence = 1;
    for (size_t index = 0; const MeasuredLeaf& leaf : measurement) {
        const Network& network = leaf.venation->network;
        // A person has vouched for a finished leaf.
        if (analysis.finishedLeaf(index++) || !leaf.traits.veinLength.isNumber())
            continue;
        // Veins that leave the frame may well meet beyond it, and parallel ones meet outside the blade.
        const Pattern pattern = leaf.venation->pattern;
        const auto beyond = static_cast<int>(network.nodes.size());
        DisjointSets pieces(beyond + 1);
        for (int node = 0; node < beyond; ++node)
            if (network.nodes[node].kind == NodeKind::CutEnd &&
                (pattern == Pattern::NoBase || pattern == Pattern::Parallel))
                pieces.join(beyond, node);
        for (const Edge& edge : network.edges) {
            if (edge.gap)
                continue;
            pieces.join(edge.from, edge.to);
            for (size_t i = 0; analysis.found.hasProbability() && i < edge.line.size(); ++i)
                doubt.add(logOddsOf(cvRound(interpolated(analysis.found.probability.levels, edge.line[i].at))) < sure
                              ? 1
                              : 0);
        }
        std::vector<double> lengths(beyond + 1);
        for (const Edge& edge : network.edges)
            lengths[pieces.rootOf(edge.from)] += edge.gap ? 0 : edge.length;
        const double length = leaf.traits.veinLength.number;
        apart.add(std::max(0.0, 1 - std::ranges::max(lengths) / length), length);
        confidence = std::min(confidence, leaf.venation->confidence.value);
        widths.push_back({leaf.traits.medianWidth.number, length});
    }
    return {doubt.value(), apart.value(), quantileOf(widths, 0.5), 1 - confidence};
}

} // namespace nervure
