#include "core/methods/evolved/training.h"

#include "core/methods/rules/published_learner.h"
#include "core/methods/weighted/weighted_learner.h"

namespace nervure {

const Learner& learnerFor(RuleMode mode)
{
    static const PublishedLearner published;
    static const WeightedLearner weighted;
    return *std::array<const Learner*, ruleModes.size()>{&published, &weighted}.at(static_cast<size_t>(mode));
}

Message missingLabels(const LabelCounts& counts, const RuleParams& params)
{
    return learnerFor(params.mode).missingLabels(counts, params);
}

ImageSamples sampleImage(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                         const JobContext& job)
{
    return learnerFor(plan.params.mode).sample(scan, leaves, labels, plan, job);
}

Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const TrainingObserver& observer)
{
    return learnerFor(params.mode).train(set, params, seed, job, observer);
}

} // namespace nervure
