#pragma once

#include "core/analysis/analyse.h"
#include "core/traits/main_traits.h"

namespace nervure {

/// How far the threshold is moved each way, in percent.
inline constexpr double thresholdStep = 10;

/// Of an image's open leaves.
MainTraits openTraitsOf(const Analysis& analysis, const ImageEdits& edits, const JobContext& job = {});

/// The same at a lower and at a higher threshold. Empty if the analysis has no probability.
std::vector<MainTraits> traitsAtOtherThresholds(const Scan& scan, const Analysis& analysis, Recipe recipe,
                                                const ImageEdits& edits, const JobContext& job = {});

} // namespace nervure
