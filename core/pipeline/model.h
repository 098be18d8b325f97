#pragma once

#include "core/image/label_map.h"
#include "core/methods/rules/rule_params.h"
#include "core/methods/rules/sample_index.h"

#include <optional>
#include <string>

namespace nervure {

enum class HeldOutBy { Stroke, Image };

/// How rules trained without some of the labels did on those labels.
struct HeldOut {
    HeldOutBy by = HeldOutBy::Stroke;
    int folds = 0;
    Rates rates;
    bool operator==(const HeldOut&) const = default;
};

/// Trained rules, and the record of their training.
struct Model {
    RuleSet ruleSet;
    RuleParams params;
    int seed = 0;
    LabelCounts labels;
    std::vector<std::string> imageHashes; ///< So that no accuracy is reported on the images that it learned from.
    std::optional<HeldOut> heldOut;       ///< Empty if the labels were too few to hold any out.

    bool operator==(const Model&) const = default;
};

} // namespace nervure
