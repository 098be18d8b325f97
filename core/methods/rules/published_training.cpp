#include "core/methods/rules/published_training.h"

#include "core/methods/rules/evolution.h"
#include "core/methods/rules/pruning.h"
#include "core/methods/rules/published_classifier.h"

#include <map>

namespace nervure {
namespace {

struct FeatureRows final : FeatureBlock {
    std::vector<FeatureVector> rows;
};

} // namespace

std::shared_ptr<const FeatureBlock> measureLabels(std::vector<LabelledPixel>& pixels, const Scan& scan,
                                                  const LeafMap& leaves, const JobContext& job)
{
    std::map<cv::Point, std::vector<LabelledPixel*>, LabelMap::ReadingOrder> byTile;
    const auto tileOf = [](cv::Point pixel) { return cv::Point(pixel.x / tileSide, pixel.y / tileSide); };
    for (int cell = 0; LabelledPixel & each : pixels) {
        each.place = {0, cell++};
        byTile[tileOf(each.pixel)].push_back(&each);
    }
    const auto block = std::make_shared<FeatureRows>();
    block->rows.resize(pixels.size());
    const std::vector<LeafTile> tiles = leafTilesOf(scan, leaves);
    parallelFor(tiles.size(), job, [&](size_t index) {
        const LeafTile& tile = tiles[index];
        const auto wanted = byTile.find(tileOf(tile.area.tl()));
        if (wanted == byTile.end())
            return;
        const FeatureTile planes = featuresOf(scan, tile.area, tile.laminaMean);
        for (LabelledPixel* each : wanted->second)
            if (tile.leaf->region.contains(each->pixel))
                for (size_t feature = 0; feature < featureCount; ++feature)
                    block->rows[each->place.cell][feature] = planes[feature](each->pixel - tile.area.tl());
    });
    return block;
}

std::vector<Sample> featureSamplesOf(const TrainingSet& set)
{
    std::vector<Sample> samples(set.samples.size());
    std::ranges::transform(set.samples, samples.begin(), [&](const LabelledPixel& each) {
        return Sample{dynamic_cast<const FeatureRows&>(*set.blocks[each.place.block]).rows[each.place.cell], each.vein};
    });
    return samples;
}

RuleSet evolveRules(std::span<const Sample> samples, RuleParams& params, int seed, const JobContext& job,
                    const TrainingObserver& observer)
{

    const SampleIndex index(samples, params.veinShare);
    Evolution evolution(index, params, seed);
    RuleSet set{index.rankMap()};
    const ClassifierSoFar soFar = [&] { return std::make_shared<const PublishedClassifier>(set); };
    while (!evolution.finished()) {
        job.throwIfCancelled();
        const Generation generation = evolution.step();
        if (generation.addedRule) {
            set.rules = evolution.rules();
            job.report(generation.rates.truePositive);
        }
        if (observer && !observer(generation, soFar)) {
            if (set.rules.empty())
                throw Cancelled{};
            params.maxRules = static_cast<int>(set.rules.size());
            break;
        }
    }
    if (params.prune)
        set.rules = withoutRedundantRules(set.rules, index, params.stopFitness);
    return set;
}

} // namespace nervure
