#pragma once

#include "core/evaluation/evaluate.h"
#include "core/evaluation/trait_agreement.h"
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
/// The traits of its traced leaves are added to `traits`, if that is given.
std::optional<Agreement> scoreFile(const LabelledImage& image, const Recipe& recipe, const Allowance& allowance,
                                   const JobContext& job = {}, std::vector<TraitPair>* traits = nullptr);

} // namespace nervure
