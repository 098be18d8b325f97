#pragma once

#include "core/learning/model.h"
#include "core/learning/sampling.h"

namespace nervure {

/// Which fold holds out each sample. Neighbouring pixels are near copies, so whole images or strokes go together.
struct Folds {
    HeldOutBy by = HeldOutBy::Stroke;
    int count = 0;
    std::vector<int> ofSample;
};

/// By image where at least two carry a fair share of each class, else by stroke. Empty if a class has only one stroke.
std::optional<Folds> foldsOf(const TrainingSet& set);

HeldOut crossValidate(const TrainingSet& set, const Folds& folds, const RuleParams& params, int seed,
                      const JobContext& job = {});

struct RocPoint {
    double k = 0;
    double startWidth = 0;
    Rates rates;
};

/// Held-out rates over a grid of k and starting width, as in figure 2 of Cope et al. (2010), delivered one by one.
void sweepRoc(const TrainingSet& set, const RuleParams& params, int seed, const JobContext& job,
              const std::function<void(const RocPoint&)>& deliver);

} // namespace nervure
