#include "core/methods/weighted/probability.h"

#include "core/methods/weighted/context_features.h"
#include "core/methods/weighted/planes.h"

namespace nervure {

cv::Mat1b probabilityPicture(const cv::Mat1f& scores, const WeightedRules& rules, cv::Size size)
{
    // Scores are enlarged, not probabilities, which level off and would put every edge halfway between two cells.
    constexpr float levelsPerScore = 16;
    static const cv::Mat1b probabilities = [] {
        cv::Mat1f scoreOfLevel(1, 256);
        for (int level = 0; level < 256; ++level)
            scoreOfLevel(level) = (static_cast<float>(level) - 127.5F) / levelsPerScore;
        return cv::Mat1b(255 * probabilitiesOf(scoreOfLevel));
    }();
    cv::Mat1b levels;
    // Blurring log odds wipes out the network's thinnest veins, so only the steps that rules make need it.
    const double sigma = !rules.fromNetwork ? 0.8 : rules.sharpened ? 0.45 : 0.3;
    cv::Mat1f smooth = blurred(scores, sigma);
    if (rules.sharpened)
        smooth = 2 * smooth - blurred(scores, 2.5);
    smooth.convertTo(levels, CV_8U, levelsPerScore, 127.5);
    levels = stretched(levels, size);
    cv::LUT(levels, probabilities, levels);
    return levels;
}

cv::Mat1b probabilityOf(const Scan& scan, const LeafMap& leaves, const WeightedRules& rules,
                        const ScoringOptions& options, const JobContext& job)
{
    std::vector<Block> blocks = blocksOf(leaves);
    std::erase_if(blocks,
                  [&](const Block& block) { return !options.within.empty() && (block.core & options.within).empty(); });
    // A sweep over a large image would only push out the patches that the next stroke needs.
    constexpr int64_t mostCachedPx = 14'000'000;
    int64_t areaPx = 0;
    for (const Block& block : blocks)
        areaPx += block.area.area();
    PatchCache* cache = areaPx <= mostCachedPx ? options.cache : nullptr;
    FeatureChoice wanted = rules.features();
    // The same patches then serve the next stroke.
    if (cache && rules.fromNetwork)
        wanted.insert(trainingFeatures().begin(), trainingFeatures().end());
    cv::Mat1b probability(scan.size(), 0);
    std::mutex mutex;
    parallelFor(blocks.size(), job, [&](size_t index) {
        const Block& block = blocks[index];
        const Patch patch = PatchCache::patchOf(cache, scan, block, wanted, job);
        const cv::Mat1b own = probabilityPicture(patch.scoresAfter(rules.passes, job), rules, block.area.size());
        // Leaves' boxes overlap, and a masked copy writes back the pixels that it does not change.
        const std::scoped_lock lock(mutex);
        own(block.core - block.area.tl())
            .copyTo(probability(block.core), block.leaf->region.mask(block.core - block.leaf->region.box.tl()));
    });
    return probability;
}

} // namespace nervure
