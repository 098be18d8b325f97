#pragma once

#include "core/learning/learner.h"

namespace nervure {

const Learner& learnerFor(RuleMode mode);

// These three go to the learner of their settings' mode.

Message missingLabels(const LabelCounts& counts, const RuleParams& params);
ImageSamples sampleImage(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                         const JobContext& job = {});
Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job = {},
            const TrainingObserver& observer = {});

} // namespace nervure
