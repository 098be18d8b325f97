#pragma once

#include "core/methods/weighted/feature_catalogue.h"

namespace nervure {

/// The probability that each score stands for.
cv::Mat1f probabilitiesOf(const cv::Mat1f& scores);

/// Adds the wanted features of `Source::Veins`, which are measured on a pass's scores.
void addContextFeatures(const cv::Mat1f& scores, const FeatureChoice& wanted, FeaturePlanes& planes);

} // namespace nervure
