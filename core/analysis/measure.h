#pragma once

#include "core/analysis/analyse.h"

namespace nervure {

using Measurement = std::vector<MeasuredLeaf>;

/// The one route from veins to traits, for the window and the command line alike.
Measurement measure(const Analysis& analysis, const ImageEdits& edits = {}, const JobContext& job = {});

/// The order of each vein pixel in a blade, or its width class plus `widthClassOffset`. Other pixels are 0.
cv::Mat1b orderMapOf(const Measurement& measurement, cv::Size size);

} // namespace nervure
