#pragma once

#include "core/learning/model.h"
#include "core/learning/sampling.h"
#include "core/methods/rules/evolution.h"

namespace nervure {

constexpr int64_t leastLabelsPerClass = 5;

/// What the user must paint before training can start. Empty if there is enough.
Message missingLabels(const LabelCounts& counts, const RuleParams& params);

void requireEnoughLabels(const TrainingSet& set, const RuleParams& params);

/// Sees each generation and the model so far, on the training thread. Returning false stops with those rules.
using TrainingObserver = std::function<bool(const Generation&, const Model&)>;

/// Evolves and prunes published rules for a model that has its settings.
/// If the observer stops it, `maxRules` becomes the limit that would repeat that.
void evolveRules(std::span<const Sample> samples, Model& model, const JobContext& job = {},
                 const TrainingObserver& observer = {});

/// Trains on all the labels, and measures accuracy with rules that have not seen some of them.
/// The set must have been sampled with the same `params`.
Model train(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job = {},
            const TrainingObserver& observer = {});

} // namespace nervure
