#pragma once

#include "core/learning/model.h"
#include "core/methods/weighted/probability.h"

namespace nervure {

/// The rules of the automatic method.
const std::shared_ptr<const Model>& automaticModel();

struct Probability {
    cv::Mat1b levels; ///< From 0 to 255. Published rules give only those two.
    double zoom = 1;  ///< By how much the image was enlarged for the rules.
};

/// An image at another known scale is resampled to the model's, and the result back again.
Probability probabilityFrom(const Model& model, const Scan& scan, const LeafMap& leaves, ScoringOptions options = {},
                            const JobContext& job = {});

/// A model that accepts just the pixels inside one rule, counted as `Model::ruleCount` counts them.
Model withOnlyRule(Model model, size_t rule);

} // namespace nervure
