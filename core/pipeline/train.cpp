#include "core/pipeline/train.h"

#include "core/base/error.h"
#include "core/methods/rules/pruning.h"
#include "core/pipeline/held_out.h"

#include <algorithm>

namespace nervure {

void requireEnoughLabels(const TrainingSet& set)
{
    const Message missing = missingLabels(set.onLeaves);
    if (missing.empty())
        return;
    LabelCounts all = set.onLeaves;
    all += set.offLeaves;
    if (missingLabels(all).empty())
        throw Error(NERVURE_TR("Too few of the labels lie on a leaf, and only those count. Paint both veins and the "
                               "blade between them, inside the leaf's outline."));
    throw Error(missing);
}

Message missingLabels(const LabelCounts& counts)
{
    const bool veins = counts.vein < leastLabelsPerClass;
    const bool others = counts.notVein < leastLabelsPerClass;
    const std::vector least{std::to_string(leastLabelsPerClass)};
    if (veins && others)
        return {NERVURE_TR("Paint a few strokes along veins, and a few non-vein strokes on the blade between them. "
                           "Training needs at least %1 pixels of each."),
                least};
    if (veins)
        return {
            NERVURE_TR("Paint a few strokes along veins, both thick and thin. Training needs at least %1 vein pixels."),
            least};
    if (others)
        return {NERVURE_TR("Paint a few non-vein strokes on the blade between the veins, and on any spots. Training "
                           "needs at least %1 non-vein pixels."),
                least};
    return {};
}

RuleSet evolveRules(std::span<const Sample> samples, RuleParams& params, int seed, const JobContext& job,
                    const TrainingObserver& observer)
{
    const SampleIndex index(samples, params.veinShare);
    Evolution evolution(index, params, seed);
    RuleSet set{index.rankMap()};
    while (!evolution.finished()) {
        job.throwIfCancelled();
        const Generation generation = evolution.step();
        if (generation.addedRule) {
            set.rules = evolution.rules();
            job.report(generation.rates.truePositive);
        }
        if (observer && !observer(generation, set)) {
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

Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const TrainingObserver& observer)
{
    requireEnoughLabels(set);
    std::vector<Sample> samples(set.samples.size());
    std::ranges::transform(set.samples, samples.begin(), &StrokeSample::sample);

    Model model{.params = params, .seed = seed, .labels = set.onLeaves, .imageHashes = set.imageHashes};
    model.ruleSet = evolveRules(samples, model.params, seed, job.part(0, 0.5), observer);
    if (model.ruleSet.rules.empty())
        throw Error(
            NERVURE_TR("No rule reached the stopping fitness: the vein and non-vein labels look too much alike. "
                       "Check that vein strokes stay on the veins, or lower k or the stopping fitness."));
    if (const std::optional<Folds> folds = foldsOf(set))
        model.heldOut = crossValidate(set, *folds, model.params, seed, job.part(0.5, 1));
    return model;
}

} // namespace nervure
