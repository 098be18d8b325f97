#pragma once

#include "core/evaluation/evaluate.h"
#include "core/run/image_task.h"
#include "core/run/training_files.h"

namespace nervure {

struct ImageScore {
    std::string name;
    Agreement agreement;
};

/// Throws if the recipe's method looks for none.
void requireVeinsToScore(const Recipe& recipe);

/// How the recipe's veins agree with an image's labels, within its leaves. Empty if the model was trained on it.
std::optional<Agreement> scoreFile(const LabelledImage& image, const Recipe& recipe, const Allowance& allowance,
                                   const JobContext& job = {});

} // namespace nervure
