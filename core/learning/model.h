#pragma once

#include "core/image/label_map.h"
#include "core/learning/resampling.h"
#include "core/methods/rules/rule_params.h"
#include "core/methods/rules/sample_index.h"
#include "core/methods/weighted/weighted_rule.h"

#include <algorithm>
#include <optional>
#include <string>

namespace nervure {

enum class HeldOutBy { Stroke, Image, Square };

inline constexpr std::array heldOutKeys{"stroke", "image", "square"};

inline const char* heldOutKey(HeldOutBy by)
{
    return heldOutKeys[static_cast<size_t>(by)];
}

/// How rules trained without some of the labels did on those labels.
struct HeldOut {
    HeldOutBy by = HeldOutBy::Stroke;
    int folds = 0;
    Rates rates;
    std::vector<Rates> curve; ///< For weighted rules, the rates at thresholds of 1, 2 and so on to 99 percent.
    bool operator==(const HeldOut&) const = default;
    Rates ratesAt(double thresholdPercent) const
    {
        return curve.empty() ? rates : curve[std::clamp<size_t>(cvRound(thresholdPercent), 1, curve.size()) - 1];
    }
};

/// Trained rules, and the record of their training.
struct Model {
    RuleSet ruleSet; ///< Of these two, the mode's is filled.
    WeightedRules weighted;
    std::optional<WorkingScale> scale; ///< For weighted rules. The automatic ones have none, and suit each image.
    RuleParams params;
    int seed = 0;
    LabelCounts labels;
    std::vector<std::string> imageHashes; ///< So that no accuracy is reported on the images that it learned from.
    std::optional<HeldOut> heldOut;       ///< Empty if the labels were too few to hold any out.

    bool operator==(const Model&) const = default;
    bool isWeighted() const { return params.mode == RuleMode::Weighted; }
    /// Those that its own training evolved.
    int ruleCount() const
    {
        size_t count = ruleSet.rules.size();
        for (const Pass& pass : weighted.ownPasses())
            count += pass.rules.size();
        return static_cast<int>(count);
    }
};

} // namespace nervure
