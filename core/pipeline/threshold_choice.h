#pragma once

#include "core/pipeline/training_patches.h"

namespace nervure {

/// The score at which vein is as likely as not, for rules that were taught that `taughtShare` of a leaf is vein.
double expectedThreshold(std::span<const TrainingPatch> patches, std::span<const cv::Mat1f> scores, double taughtShare);

/// The score at which the veins' centrelines agree best with the labels. `scores` are held out, one for each patch.
/// Few labels move it little from `expected`.
float chosenThreshold(std::span<const TrainingPatch> patches, std::span<const cv::Mat1f> scores, float expected,
                      const JobContext& job = {});

} // namespace nervure
