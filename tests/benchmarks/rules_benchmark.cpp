#include "core/methods/evolved/training.h"
#include "core/methods/rules/published_classifier.h"
#include "tests/benchmarks/scenes.h"

namespace nervure::bench {
namespace {

/// 8,000 random lamina pixels, as in the paper, with every order of vein as vein.
LabelMap randomLabels()
{
    Random random{1};
    cv::Mat1b labels(leaf().pixels.size(), 0);
    for (int count = 0; count < 8000;) {
        const cv::Point pixel{static_cast<int>(random.below(labels.cols)), static_cast<int>(random.below(labels.rows))};
        if (leaf().lamina(pixel) != 0 && labels(pixel) == 0) {
            labels(pixel) = static_cast<uchar>(leaf().veins(pixel) != 0 ? Label::Vein : Label::NotVein);
            ++count;
        }
    }
    return LabelMap(labels);
}

Model trained(const LabelMap& labels, RuleParams params)
{
    params.mode = RuleMode::Published;
    const Scan scan{leaf().pixels};
    return train(pooled({sampleImage(scan, findLeaves(scan, {}, {}), labels, {params})}), params, 1);
}

/// From pixels to model: leaves, features, evolution, pruning and four held-out folds.
void trainOn8000Labels(benchmark::State& state)
{
    const LabelMap labels = randomLabels();
    while (state.KeepRunning())
        state.counters["rules"] = static_cast<double>(trained(labels, {}).classifier->ruleCount());
}

void nineFeaturesAnd50Rules(benchmark::State& state)
{
    const Model model = trained(randomLabels(), {.stopFitness = 0.05, .maxRules = 50, .prune = false});
    const Scan scan{allLeaf(leaf().pixels, 4000)};
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(model.classifier->predict(scan, leaves));
    state.counters["rules"] = static_cast<double>(model.classifier->ruleCount());
    reportMegapixels(state, scan.size());
}

BENCHMARK(trainOn8000Labels)->UseRealTime()->MinTime(2);
BENCHMARK(nineFeaturesAnd50Rules)->UseRealTime()->MinTime(2);

} // namespace
} // namespace nervure::bench
