#pragma once

#include "core/base/job.h"
#include "core/methods/weighted/feature_catalogue.h"

namespace nervure {

/// The sides of what features are computed on are multiples of this many pixels.
constexpr int featureGridPx = 32;

/// Adds the wanted features of every source but `Veins`. None depends on exposure, white balance or direction.
void addImageFeatures(const cv::Mat& pixels, const cv::Mat1b& onLeaf, const FeatureChoice& wanted,
                      FeaturePlanes& planes, const JobContext& job = {});

} // namespace nervure
