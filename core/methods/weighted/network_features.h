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
/// The log odds that the levels of `automaticStart` stand for.
cv::Mat1f scoresOfAnswer(const cv::Mat1b& levels);

} // namespace nervure
