#include "core/learning/learner.h"

#include "core/base/error.h"

namespace nervure {

ImageSamples Learner::sample(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                             const JobContext& job) const
{
    CV_Assert(labels.size() == scan.size());
    ImageSamples image{.pixelHash = scan.pixelHash, .labels = labels};
    std::vector<LabelledPixel> pixels = chosenPixels(leaves, labels, plan.seed, image, job);
    measure(pixels, image, scan, leaves, labels, plan, job);
    for (const LabelledPixel& each : pixels)
        if (each.place.block >= 0)
            (each.vein ? image.vein : image.notVein).push_back(each);
    return image;
}

Model Learner::train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
                     const TrainingObserver& observer) const
{
    requireEnoughLabels(set, params);
    Model model{.params = params, .seed = seed, .labels = set.onLeaves, .imageHashes = set.imageHashes};
    fit(set, model, job, observer);
    return model;
}

void Learner::requireEnoughLabels(const TrainingSet& set, const RuleParams& params) const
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

Message Learner::missingLabels(const LabelCounts& counts, const RuleParams& /*params*/) const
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

} // namespace nervure
