#pragma once

#include "core/analysis/recipe.h"
#include "core/learning/sampling.h"

namespace nervure {

struct RocCurve {
    Method method;
    std::vector<Rates> points; ///< By rising false positive rate, each better than the last at finding veins.
};

struct LabelledScan {
    Scan scan;
    LeafMap leaves;
    ImageEdits edits;
};

/// Every method's ROC curve on the training set's pixels, as in figure 2 of Cope et al. (2010).
/// The rules are tested on held-out labels, and left out if none can be. `load` is given each image's pixel hash.
std::vector<RocCurve> compareMethods(const TrainingSet& set, const Settings& settings,
                                     const std::function<LabelledScan(const std::string&, const JobContext&)>& load,
                                     const JobContext& job = {});

} // namespace nervure
