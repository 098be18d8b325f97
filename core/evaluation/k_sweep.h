#pragma once

#include "core/learning/sampling.h"

namespace nervure {

/// Accuracies are the mean of the shares of vein and of non-vein that are right.
struct KTrial {
    double k = 0;
    double trained = 0; ///< On the labels that the rules saw.
    double heldOut = 0; ///< At the best threshold.
};

/// Weighted rules at values of k over its whole range, delivered one by one.
void sweepK(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const std::function<void(const KTrial&)>& deliver);

} // namespace nervure
