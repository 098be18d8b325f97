#pragma once

#include "core/methods/rules/evolution.h"
#include "core/pipeline/model.h"
#include "core/pipeline/sampling.h"

namespace nervure {

constexpr int64_t leastLabelsPerClass = 5;

/// What the user must paint before training can start. Empty if there is enough.
Message missingLabels(const LabelCounts& counts);

void requireEnoughLabels(const TrainingSet& set);

/// Sees each generation and the rules so far, on the training thread. Returning false stops with those rules.
using TrainingObserver = std::function<bool(const Generation&, const RuleSet&)>;

/// Evolves and prunes rules. If the observer stops it, `params.maxRules` becomes the limit that would repeat that.
RuleSet evolveRules(std::span<const Sample> samples, RuleParams& params, int seed, const JobContext& job = {},
                    const TrainingObserver& observer = {});

/// Trains on all the labels, then measures accuracy by training again without some of them.
Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job = {},
            const TrainingObserver& observer = {});

} // namespace nervure
