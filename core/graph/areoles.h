#pragma once

#include "core/base/job.h"
#include "core/graph/faces.h"
#include "core/leaves/region.h"

namespace nervure {

/// A piece of blade with vein all around it.
struct Areole {
    cv::Point2f centre;
    cv::Point seed;  ///< One of its pixels.
    cv::Point inner; ///< One that is well away from its veins.
    int area = 0;
    float perimeter = 0; ///< Of its convex hull, so that a veinlet within it adds nothing.
    float elongation = 1;
    float weight = 1; ///< One over the chance that such an areole, put anywhere in the window, is whole.
    /// The face that it lies in, whose boundaries are its veins. A hole in a blot of vein may lie in a neighbour's,
    /// since the junctions around it are merged, or moved so far that a centreline crosses it.
    int face = Faces::none;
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

/// `faces` are those of `network`, which is of the veins that the areoles were found in.
void assignFaces(std::vector<Areole>& areoles, const Network& network, const Faces& faces);

/// Its pixels, in the veins that it was found in.
Region regionOf(const Areole& areole, const Region& veins);

} // namespace nervure
