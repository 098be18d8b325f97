#pragma once

#include "core/base/job.h"
#include "core/leaves/region.h"

namespace nervure {

/// A piece of blade with vein all around it.
struct Areole {
    cv::Point2f centre;
    cv::Point seed; ///< One of its pixels.
    int area = 0;
    float perimeter = 0; ///< Of its convex hull, so that a veinlet within it adds nothing.
    float elongation = 1;
    float weight = 1; ///< One over the chance that such an areole, put anywhere in the window, is whole.
};

struct Areoles {
    std::vector<Areole> whole;
    int cut = 0;
    int largestCut = 0; ///< Its area.
};

/// The part of a blade that is measured.
struct Window {
    Region area;
    /// Where an areole could lie uncut. It takes in what is beyond the leaf's own margin, which cuts nothing off.
    Region view;
};

/// The box of `veins` must hold the window's.
Areoles areolesOf(const Region& veins, const Window& window, const JobContext& job = {});

/// Its pixels, in the veins that it was found in.
Region regionOf(const Areole& areole, const Region& veins);

} // namespace nervure
