#pragma once

#include "core/learning/model.h"
#include "core/methods/weighted/training_patches.h"

// `scores` are held out, and have a plane for each of the set's patches.
namespace nervure {

/// The score at which the veins' centrelines agree best with the labels. With little `trust` in those, it is near 0.
float chosenThreshold(const PatchedSet& set, std::span<const cv::Mat1f> scores, const WeightedRules& rules,
                      double trust, const JobContext& job = {});

/// The rates on the set's samples, with `threshold` as a probability of one half.
HeldOut heldOutOf(const PatchedSet& set, std::span<const cv::Mat1f> scores, const WeightedRules& rules,
                  float threshold);

} // namespace nervure
