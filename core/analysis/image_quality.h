#pragma once

#include "core/analysis/analysis.h"

namespace nervure {

struct MeasuredLeaf;

/// Signs that an image's veins may be wrong. The first two are shares of their length.
struct ImageQuality {
    double doubt = 0;         ///< Where the probability is near the threshold. 0 for a method that has none.
    double fragmentation = 0; ///< Outside the largest piece of each leaf.
    double veinWidthPx = 0;   ///< The median. 0 if there are no veins.
    double orderDoubt = 0;    ///< One less the confidence in the orders, of the leaf with the least.

    static ImageQuality of(const Analysis& analysis, std::span<const MeasuredLeaf> measurement);
};

} // namespace nervure
