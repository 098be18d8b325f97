#include "core/learning/train.h"

#include "core/base/error.h"
#include "core/learning/held_out.h"
#include "core/learning/weighted_training.h"
#include "core/methods/rules/pruning.h"

#include <algorithm>

namespace nervure {

void requireEnoughLabels(const TrainingSet& set, const RuleParams& params)
{
    const Message missing = missingLabels(set.onLeaves, params);
    if (missing.empty())
        return;
    LabelCounts all = set.onLeaves;
    all += set.offLeaves;
    if (missingLabels(all, params).empty())
        throw Error(NERVURE_TR("Too few of the labels lie on a leaf, and only those count. Paint both veins and the "
                               "blade between them, inside the leaf's outline."));
    throw Error(missing);
}

Message missingLabels(const LabelCounts& counts, const RuleParams& params)
{
    if (params.mode == RuleMode::Weighted && params.weighted.fromAutomatic)
        return counts.total() > 0 ? Message()
                                  : Message{NERVURE_TR("To correct the automatic result, paint along veins "
                                                       "that it misses, and non-vein over any that it invents.")};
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

void evolveRules(std::span<const Sample> samples, Model& model, const JobContext& job, const TrainingObserver& observer)
{
    RuleParams& params = model.params;
    const SampleIndex index(samples, params.veinShare);
    Evolution evolution(index, params, model.seed);
    RuleSet& set = model.ruleSet = {index.rankMap()};
    while (!evolution.finished()) {
        job.throwIfCancelled();
        const Generation generation = evolution.step();
        if (generation.addedRule) {
            set.rules = evolution.rules();
            job.report(generation.rates.truePositive);
        }
        if (observer && !observer(generation, model)) {
            if (set.rules.empty())
                throw Cancelled{};
            params.maxRules = static_cast<int>(set.rules.size());
            break;
        }
    }
    if (params.prune)
        set.rules = withoutRedundantRules(set.rules, index, params.stopFitness);
}

Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const TrainingObserver& observer)
{
    requireEnoughLabels(set, params);
    Model model{.params = params, .seed = seed, .labels = set.onLeaves, .imageHashes = set.imageHashes};
    if (model.isWeighted()) {
        model.scale = set.scale;
        trainWeighted(set, model, job, observer);
        return model;
    }
    std::vector<Sample> samples(set.samples.size());
    std::ranges::transform(set.samples, samples.begin(), &StrokeSample::sample);
    evolveRules(samples, model, job.part(0, 0.5), observer);
    if (model.ruleSet.rules.empty())
        throw Error(
            NERVURE_TR("No rule reached the stopping fitness: the vein and non-vein labels look too much alike. "
                       "Check that vein strokes stay on the veins, or lower k or the stopping fitness."));
    if (const std::optional<Folds> folds = foldsOf(set))
        model.heldOut = crossValidate(set, *folds, model.params, seed, job.part(0.5, 1));
    return model;
}

} // namespace nervure
