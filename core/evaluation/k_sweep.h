#pragma once

#include "core/learning/model.h"
#include "core/learning/sampling.h"

namespace nervure {

/// The mean of the shares of vein and of non-vein that are right.
inline double accuracyOf(const Rates& rates)
{
    return (rates.truePositive + 1 - rates.falsePositive) / 2;
}

struct KTrial {
    double k = 0;
    double trained = 0; ///< On the labels that the rules saw.
    double heldOut = 0; ///< At the best threshold.
    std::shared_ptr<const Model> model;
};

/// Weighted rules at values of k over its whole range, delivered one by one.
void sweepK(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
            const std::function<void(const KTrial&)>& deliver);

/// The largest k that does as well as any on the held-out labels, since broad rules carry over best to other leaves.
/// There must be a trial.
double recommendedK(std::span<const KTrial> trials);

} // namespace nervure
