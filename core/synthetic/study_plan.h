#pragma once

#include "core/synthetic/dice.h"
#include "core/synthetic/leaf_plan.h"

namespace nervure {

/// The veins in a square of a specimen, in its pixels.
struct StudyPlan {
    Curve outline; ///< Empty if the tissue fills the square.
    std::vector<PlannedVein> veins;
    int finestOrder = 0;    ///< Any finer are too crowded to be told apart, and are only texture.
    double finestWidth = 0; ///< Of that order.
    double greatestWidth = 0;
    bool hasOrders = false; ///< Otherwise no vein is of order 1 or 2.
};

/// Part of a pinnate, palmate, peltate or arching leaf, whose secondaries loop or run to the margin.
StudyPlan planBlade(int sidePx, Dice& dice);
/// Minor veins under a microscope.
StudyPlan planField(int sidePx, Dice& dice);
StudyPlan planGrass(int sidePx, Dice& dice);

} // namespace nervure
