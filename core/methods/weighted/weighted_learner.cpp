#include "core/methods/weighted/weighted_learner.h"

#include "core/learning/feature_cache.h"
#include "core/methods/weighted/training_patches.h"
#include "core/methods/weighted/weighted_training.h"
#include "core/methods/weighted/working_image.h"

#include <bit>

namespace nervure {
namespace {

/// For each image. It changes only when the count doubles, so that labelling one more seldom redoes the others.
int64_t budgetPxOf(const SamplingPlan& plan)
{
    // About 900 MB of features.
    constexpr int64_t allImagesPx = 48'000'000;
    return allImagesPx / static_cast<int64_t>(std::bit_ceil(std::max<size_t>(plan.imageCount, 4)));
}

} // namespace

Message WeightedLearner::missingLabels(const LabelCounts& counts, const RuleParams& params) const
{
    if (params.weighted.fromAutomatic)
        return counts.total() > 0 ? Message()
                                  : Message{NERVURE_TR("To correct the automatic result, paint along veins "
                                                       "that it misses, and non-vein over any that it invents.")};
    return Learner::missingLabels(counts, params);
}

Message WeightedLearner::tooFewToHoldOut() const
{
    return {NERVURE_TR("Accuracy is measured on labels that training does not see. Paint strokes of both kinds in "
                       "several parts of a leaf.")};
}

std::vector<Rates> WeightedLearner::rocPoints(const TrainingSet& set, const RuleParams& params, int seed,
                                              const JobContext& job) const
{
    return train(set, params, seed, job).heldOut.value_or(HeldOut()).curve;
}

std::vector<Param> WeightedLearner::settingsRead(const RuleParams& params) const
{
    std::vector<Param> read = listParams(params.weighted);
    read.insert(read.begin(), {findParam(params, "rules.mode"), findParam(params, "rules.k")});
    return read;
}

Key WeightedLearner::keyOf(const SamplingPlan& plan) const
{
    const WeightedParams& params = plan.params.weighted;
    const Key key =
        Key().with("from automatic", params.fromAutomatic).with("zoom", params.zoom).with("budget", budgetPxOf(plan));
    return plan.scale ? key.with("scale", plan.scale->umPerPx.value_or(0), plan.scale->zoom) : key;
}

const char* WeightedLearner::description() const
{
    return "weighted rules, which extend the evolved classifiers of Cope et al. (2010)";
}

void WeightedLearner::measure(std::vector<LabelledPixel>& pixels, ImageSamples& image, const Scan& scan,
                              const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                              const JobContext& job) const
{
    const WeightedParams& params = plan.params.weighted;
    auto* cache = FeatureCache::storeIn<PatchCache>(plan.cache);
    image.ownScale = {umPerPxOf(scan.scale),
                      params.zoom > 0 ? std::max(params.zoom, 0.1) : ownZoomOf(scan, leaves, plan.cache, job),
                      params.zoom == 0};
    image.scale = plan.scale.value_or(image.ownScale);
    const Resampled resampled =
        workingImageOf(scan, leaves, image.scale, image.scale.zoomFor(image.ownScale), plan.cache);
    std::vector<cv::Point> points(pixels.size());
    std::ranges::transform(pixels, points.begin(),
                           [&](const LabelledPixel& each) { return resampled.fromOriginal(each.pixel); });
    PatchedPixels patched = patchesAround(
        points, resampled, labels,
        {budgetPxOf(plan), cache, std::ranges::any_of(leaves.leaves, &Leaf::isField), params.fromAutomatic}, job);
    for (size_t i = 0; i < pixels.size(); ++i)
        pixels[i].place = patched.places[i];
    image.blocks = std::move(patched.patches);
}

void WeightedLearner::fit(const TrainingSet& set, Model& model, const JobContext& job,
                          const TrainingObserver& observer) const
{
    trainWeighted(set, model, job, observer);
}

} // namespace nervure
