#pragma once

#include "core/graph/centreline.h"
#include "core/leaves/region.h"

#include <optional>

namespace nervure {

struct Petiole {
    Region region;
    cv::Point2f root; ///< Where it meets the blade.
    float length = 0;
    bool certain = false; ///< Too long and even to be a lobe or a tip.
};

/// Crumbs of the petiole that lie apart from it go too, or they would count in the length of the blade.
Region bladeWithout(const Petiole& petiole, const Region& leaf);

/// The parts of a leaf's outline that could be its petiole, being narrow with parallel sides. The likeliest is first.
/// One that `base` lies on is cut there.
std::vector<Petiole> possiblePetiolesOf(const Region& leaf, std::optional<cv::Point2f> base = {});

} // namespace nervure
