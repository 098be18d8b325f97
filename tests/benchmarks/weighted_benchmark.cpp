#include "core/learning/feature_cache.h"
#include "core/learning/tracing.h"
#include "core/methods/evolved/training.h"
#include "core/methods/weighted/probability.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "core/platform/threads.h"
#include "tests/benchmarks/scenes.h"

#include <chrono>

namespace nervure::bench {
namespace {

Model trainedOn(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, FeatureCache* cache = nullptr)
{
    return train(pooled({sampleImage(scan, leaves, labels, {.cache = cache})}), {}, 1);
}

/// The model with the most rules that the defaults give.
const Model& tracedModel()
{
    static const Model model = [] {
        const LeafMap leaves = findLeaves({leaf().pixels}, {}, {});
        return trainedOn({leaf().pixels}, leaves, labelsOfTracing(leaf().veins, leaves));
    }();
    return model;
}

/// From the release of the mouse to the new mask, with the features cached as the window has them.
void strokeToVeins(benchmark::State& state)
{
    const Scan scan{leaf().pixels, {}, "leaf"};
    const LeafMap leaves = findLeaves(scan, {}, {});
    const LabelMap labels = exampleStrokes(leaf(), 1);
    FeatureCache cache;
    const Reuse earlier{.cache = &cache};
    findVeins(scan, leaves, {}, {}, {}, earlier);
    while (state.KeepRunning()) {
        const auto model = std::make_shared<const Model>(trainedOn(scan, leaves, labels, &cache));
        benchmark::DoNotOptimize(findVeins(scan, leaves, {.model = model}, {}, {}, earlier));
    }
}

void weightedRulesOnAllLeaf(benchmark::State& state)
{
    const Scan scan{allLeaf(leaf().pixels, 4000)};
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    const Recipe recipe{.model = std::make_shared<const Model>(tracedModel())};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(findVeins(scan, leaves, recipe));
    reportMegapixels(state, scan.size());
}

/// The steps of `analyse`, one by one on one thread. Each counter is a step's percentage of the time.
void shareOfEachStage(benchmark::State& state)
{
    using Clock = std::chrono::steady_clock;
    const Scan scan{leaf().pixels};
    const WeightedRules& rules = dynamic_cast<const WeightedClassifier&>(*tracedModel().classifier).rules();
    std::map<std::string, double> seconds;
    double total = 0;
    const auto timed = [&](const char* stage, const auto& work) {
        const Clock::time_point start = Clock::now();
        auto result = work();
        const double took = std::chrono::duration<double>(Clock::now() - start).count();
        seconds[stage] += took;
        total += took;
        return result;
    };
    const int threads = threadCount();
    setThreadCount(1);
    while (state.KeepRunning()) {
        const LeafMap leaves = timed("leaves", [&] { return findLeaves(scan, {}, {}); });
        const Block block = blocksOf(leaves).front();
        Patch patch = timed("features", [&] { return Patch::of(scan, block, trainingFeatures()); });
        cv::Mat1f scores = patch.startScores;
        for (const Pass& pass : rules.passes) {
            const FeaturePlanes planes =
                timed("context", [&] { return patch.planesAfter(scores, featuresUsedBy({&pass, 1})); });
            scores = timed("rules", [&] { return patch.scoresAfter(pass, planes, scores); });
        }
        timed("mask", [&] { return veinMaskOf(probabilityPicture(scores, rules, block.area.size()), {}); });
    }
    setThreadCount(threads);
    for (const auto& [stage, took] : seconds)
        state.counters[stage] = 100 * took / total;
}

BENCHMARK(strokeToVeins)->UseRealTime()->MinTime(2);
BENCHMARK(weightedRulesOnAllLeaf)->UseRealTime()->MinTime(2);
BENCHMARK(shareOfEachStage)->UseRealTime()->MinTime(2);

} // namespace
} // namespace nervure::bench
