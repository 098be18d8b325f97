#include "core/methods/rules/published_learner.h"

#include "core/base/error.h"
#include "core/methods/rules/cross_validation.h"
#include "core/methods/rules/published_classifier.h"
#include "core/methods/rules/published_training.h"

namespace nervure {

Message PublishedLearner::tooFewToHoldOut() const
{
    return {NERVURE_TR("Accuracy is measured on labels that training does not see. Paint at least two separate strokes "
                       "of each kind, or label a second image.")};
}

std::vector<Rates> PublishedLearner::rocPoints(const TrainingSet& set, const RuleParams& params, int seed,
                                               const JobContext& job) const
{
    std::vector<Rates> points;
    if (foldsOf(set))
        sweepRoc(set, params, seed, job, [&](const RocPoint& point) { points.push_back(point.rates); });
    return points;
}

std::vector<Param> PublishedLearner::settingsRead(const RuleParams& params) const
{
    std::vector<Param> read = listParams(params);
    std::erase_if(read, [](const Param& param) {
        return std::string_view(param.info.key).starts_with(WeightedParams::keyPrefix);
    });
    return read;
}

const char* PublishedLearner::description() const
{
    return "the evolved classifiers of Cope et al. (2010)";
}

void PublishedLearner::measure(std::vector<LabelledPixel>& pixels, ImageSamples& image, const Scan& scan,
                               const LeafMap& leaves, const LabelMap& /*labels*/, const SamplingPlan& /*plan*/,
                               const JobContext& job) const
{
    image.blocks = {measureLabels(pixels, scan, leaves, job)};
}

void PublishedLearner::fit(const TrainingSet& set, Model& model, const JobContext& job,
                           const TrainingObserver& observer) const
{
    const RuleSet rules = evolveRules(featureSamplesOf(set), model.params, model.seed, job.part(0, 0.5), observer);
    if (rules.rules.empty())
        throw Error(
            NERVURE_TR("No rule reached the stopping fitness: the vein and non-vein labels look too much alike. "
                       "Check that vein strokes stay on the veins, or lower k or the stopping fitness."));
    model.classifier = std::make_shared<const PublishedClassifier>(rules);
    if (const std::optional<Folds> folds = foldsOf(set))
        model.heldOut = crossValidate(set, *folds, model.params, model.seed, job.part(0.5, 1));
}

} // namespace nervure
