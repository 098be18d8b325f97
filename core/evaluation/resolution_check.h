#pragma once

#include "core/analysis/recipe.h"

namespace nervure {

struct ResolutionStep {
    double coarsening; ///< The side of a pixel, in the image's own.
    double vlaPerPx;   ///< Per the image's own pixel.
};

/// VLA of all the leaves, as the image is made coarser and its veins are found again. Corrections are left out, since
/// they would survive any coarsening. The first step is the image as it is.
std::vector<ResolutionStep> checkResolution(const Scan& scan, const LeafMap& leaves, const Recipe& recipe,
                                            const JobContext& job = {});

/// The share of VLA that is lost at half the resolution.
double lossAtHalfResolution(const std::vector<ResolutionStep>& steps);

} // namespace nervure
