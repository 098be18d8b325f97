#pragma once

#include "core/hierarchy/venation.h"

namespace nervure {

/// Where a line across the blade crosses a long vein.
struct Crossing {
    cv::Point2f at;
    float width = 0;
    int vein = 0;
    float distance =
        0; ///< From the crossing before, square to the veins. 0 if the blade does not reach around and between them.
};

using Transect = std::vector<Crossing>;

/// Lines at right angles to the venation's axis, evenly spaced along it and closer than its long veins are.
std::vector<Transect> transectsOf(const Venation& venation);

} // namespace nervure
