#pragma once

#include "core/image/label_map.h"
#include "core/learning/genetic.h"
#include "core/learning/pixel_classifier.h"
#include "core/learning/rule_params.h"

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

/// A classifier, and the record of its training.
struct Model {
    std::shared_ptr<const PixelClassifier> classifier;
    RuleParams params;
    int seed = 0;
    LabelCounts labels;
    std::vector<std::string> imageHashes; ///< So that no accuracy is reported on the images that it learned from.
    std::optional<HeldOut> heldOut;       ///< Empty if the labels were too few to hold any out.

    bool operator==(const Model& other) const
    {
        return classifier->key() == other.classifier->key() && params == other.params && seed == other.seed &&
               labels == other.labels && imageHashes == other.imageHashes && heldOut == other.heldOut;
    }
};

} // namespace nervure
