#pragma once

#include "core/base/job.h"
#include "core/methods/weighted/feature_catalogue.h"

namespace nervure {

/// The network's layers whose outputs are features.
inline constexpr auto networkLayers =
    std::to_array<std::pair<Measure, size_t>>({{Measure::Detail, 0}, {Measure::Pattern, 15}, {Measure::Judgement, 16}});

/// Adds the wanted features of `Source::Network`, given the network's input.
void addNetworkFeatures(const cv::Mat& input, const FeatureChoice& wanted, FeaturePlanes& planes,
                        const JobContext& job = {});
/// The scores of the automatic method, from planes that hold `automaticStart`.
cv::Mat1f startScoresOf(const FeaturePlanes& planes);

} // namespace nervure
