#pragma once

// Figure 6 of Palaniswamy, Thacker and Klingenberg (2005).

#include "core/analysis/analyse.h"

namespace nervure {

struct NoiseTrial {
    int factor = 1;            ///< The total noise, in multiples of the image's own.
    double estimatedNoise = 0; ///< In grey levels.
    double recovered = 0;      ///< The share of the clean image's centrelines that are found again within 2 px.
    double spurious = 0;       ///< The share of this trial's centrelines that are not within 2 px of those.
    cv::Mat3b overlay;
};

/// The wing preset on one image, with noise added up to ten times its own.
std::vector<NoiseTrial> noiseSeries(const Scan& scan, int seed, const JobContext& job = {});

} // namespace nervure
