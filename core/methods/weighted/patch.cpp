#include "core/methods/weighted/patch.h"

#include "core/image/tiles.h"
#include "core/methods/weighted/context_features.h"
#include "core/methods/weighted/image_features.h"
#include "core/methods/weighted/network_features.h"
#include "core/methods/weighted/planes.h"
#include "core/methods/weighted/rule_sums.h"

#include <algorithm>
#include <numeric>

namespace nervure {

Patch Patch::of(const Scan& scan, const Block& block, const FeatureChoice& wanted, const JobContext& job)
{
    const cv::Mat1b onLeaf = block.leaf->region.within(block.area);
    Patch patch{block.area, shrunk(onLeaf) > 0};
    if (std::ranges::any_of(wanted, [](const Feature& each) { return each.source < Source::Veins; })) {
        const cv::Rect held = (block.area & scan.frame()) - block.area.tl();
        const cv::Mat1b mirrored = paddedTile(onLeaf(held).clone(), cv::Rect(-held.tl(), block.area.size()), 0);
        patch.onLeaf = shrunk(mirrored) > 0;
        addImageFeatures(paddedTile(scan.pixels, block.area, 0), mirrored, wanted, patch.planes, job);
    }
    if (std::ranges::find(wanted, Source::Network, &Feature::source) != wanted.end())
        addNetworkFeatures(block.light->of(scan, *block.leaf).inputFor(block.area), wanted, patch.planes, job);
    patch.startScores = cv::Mat1f(patch.onLeaf.size(), 0.F);
    if (std::ranges::includes(wanted, automaticStart)) {
        patch.startScores = startScoresOf(patch.planes);
        // The network says nothing of what is mirrored beyond the image.
        patch.onLeaf = shrunk(onLeaf) > 0;
        patch.clearOffLeaf(patch.startScores);
    }
    return patch;
}

Patch Patch::cutTo(cv::Rect part) const
{
    if (part == area)
        return *this;
    const cv::Rect cells((part.tl() - area.tl()) / cellPx, part.size() / cellPx);
    Patch cut{part, onLeaf(cells).clone(), planes, startScores(cells).clone()};
    for (auto& [feature, plane] : cut.planes)
        plane = plane(cells).clone();
    return cut;
}

FeaturePlanes Patch::planesAfter(const cv::Mat1f& scores, const FeatureChoice& wanted) const
{
    FeaturePlanes all = planes;
    addContextFeatures(scores, wanted, all);
    return all;
}

cv::Mat1f Patch::carriedOver(const cv::Mat1f& scores, const Pass& pass) const
{
    cv::Mat1f carried(onLeaf.size());
    std::transform(scores[0], scores[0] + scores.total(), carried[0],
                   [carry = pass.carry, bias = pass.bias](float score) { return carry * score + bias; });
    return carried;
}

void Patch::clearOffLeaf(cv::Mat1f& scores) const
{
    constexpr float noVein = -5;
    std::transform(scores[0], scores[0] + scores.total(), onLeaf.data, scores[0],
                   [](float score, uchar inside) { return inside != 0 ? score : noVein; });
}

cv::Mat1f Patch::scoresAfter(const Pass& pass, const FeaturePlanes& all, const cv::Mat1f& before) const
{
    const Columns columns = columnsOf(all, pass.features);
    cv::Mat1f scores = carriedOver(before, pass);
    forEachStretch(onLeaf, [&](size_t from, size_t to) {
        addWeights(pass.rules, columns, from, to, WeightedRule::weightUnit, scores[0]);
    });
    clearOffLeaf(scores);
    return scores;
}

cv::Mat1f Patch::scoresAfter(std::span<const Pass> passes, const JobContext& job) const
{
    cv::Mat1f scores = startScores;
    for (const Pass& pass : passes) {
        job.throwIfCancelled();
        scores = scoresAfter(pass, planesAfter(scores, featuresUsedBy({&pass, 1})), scores);
    }
    return scores;
}

void forEachStretch(const cv::Mat1b& mask, const std::function<void(size_t, size_t)>& visit)
{
    constexpr size_t longest = 32 * ruleRun;
    std::vector<std::pair<size_t, size_t>> stretches;
    for (size_t at = 0; at < mask.total(); at += ruleRun) {
        if (std::accumulate(mask.data + at, mask.data + at + ruleRun, uchar{0}, std::bit_or<uchar>()) == 0)
            continue;
        if (stretches.empty() || stretches.back().second < at || at - stretches.back().first >= longest)
            stretches.emplace_back(at, at);
        stretches.back().second += ruleRun;
    }
    parallelForBatches(stretches.size(), 8, {}, [&](size_t i) { visit(stretches[i].first, stretches[i].second); });
}

} // namespace nervure
