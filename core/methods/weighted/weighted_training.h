#pragma once

#include "core/learning/learner.h"

namespace nervure {

/// Fills in the classifier of a model that has its settings, and its held-out accuracy. Each pass is two runs
/// of boosting, one on each half of the labels, so that every later step learns from scores that are held out.
/// If the observer stops it, the settings become those that would repeat that.
void trainWeighted(const TrainingSet& set, Model& model, const JobContext& job, const TrainingObserver& observer);

} // namespace nervure
