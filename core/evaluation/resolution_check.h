#pragma once

#include "core/analysis/recipe.h"

namespace nervure {

struct ResolutionStep {
    double coarsening; ///< The side of a pixel, in the image's own.
    double vlaPerPx;   ///< Per the image's own pixel.
};

/// VLA of all the leaves in smaller and smaller copies of the image, each analysed as a file of that size would be.
/// Corrections of the outline carry over. Those of veins are left out, since they would survive any coarsening.
/// The first step is the image as it is.
std::vector<ResolutionStep> checkResolution(const Scan& scan, const Recipe& recipe,
                                            const std::vector<LeafEdit>& outlineEdits = {}, const JobContext& job = {});

/// The share of VLA that is lost at half the resolution.
double lossAtHalfResolution(const std::vector<ResolutionStep>& steps);

} // namespace nervure
