#pragma once

#include "core/leaves/region.h"

#include <optional>
#include <span>

namespace nervure {

/// A line over a vein, square to it.
struct Cut {
    cv::Point2f at;
    cv::Point2f across;
};

/// What a picture shows across a stretch of vein. Lengths are in pixels.
struct CrossSection {
    float breadth = 0;  ///< At half height. It is the vein's width only if that is well over the blur.
    float offset = 0;   ///< Of its middle, along the cuts.
    float height = 0;   ///< How far the vein's colour is from that beside it.
    float softness = 0; ///< Of its edges: the sigma of a blur that would make a step rise as slowly.
    float clarity = 0;  ///< Its height over the scatter among the cuts.
};

/// The picture that veins were found in, their mask, and the part of it that counts. The last two have one box.
struct CutScene {
    const cv::Mat& pixels;
    const Region& veins;
    const Region& area;
};

/// From the mean profile of the cuts. `radius` is roughly the vein's, and whatever colour lies within it is the vein's.
/// Empty if nothing stands out from both sides.
std::optional<CrossSection> crossSectionOf(std::span<const Cut> cuts, float radius, const CutScene& scene);

} // namespace nervure
