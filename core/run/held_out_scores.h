#pragma once

#include "core/run/scoring.h"

namespace nervure {

/// Scores the recipe's method on each traced image. One that learns is trained afresh for each of at most `mostFolds`
/// folds, on the labelled images whose pixels are not in that fold.
/// Throws if any image fails, since a mean without the hard ones would flatter the method.
std::vector<ImageScore> heldOutScores(const std::vector<LabelledImage>& traced,
                                      const std::vector<LabelledImage>& labelled, size_t mostFolds, Recipe recipe,
                                      const JobContext& job = {});

} // namespace nervure
