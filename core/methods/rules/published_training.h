#pragma once

#include "core/learning/learner.h"
#include "core/methods/rules/rule.h"

namespace nervure {

/// The paper's features of each of an image's labelled pixels, which are given their places in it.
std::shared_ptr<const FeatureBlock> measureLabels(std::vector<LabelledPixel>& pixels, const Scan& scan,
                                                  const LeafMap& leaves, const JobContext& job);
/// For each of the samples of a set that has such blocks.
std::vector<Sample> featureSamplesOf(const TrainingSet& set);

/// Evolves and prunes. If the observer stops it, `maxRules` becomes the limit that would repeat that.
RuleSet evolveRules(std::span<const Sample> samples, RuleParams& params, int seed, const JobContext& job = {},
                    const TrainingObserver& observer = {});

} // namespace nervure
