#pragma once

#include "core/synthetic/textures.h"
#include "core/synthetic/vein_maps.h"

namespace nervure {

struct PaintedTissue {
    Densities picture;
    VeinMaps veins;
    double contrast; ///< Of the plainest veins.
};

/// A living or pressed blade, by reflected light or on a light box. It may be pleated, glossy, hairy, variegated,
/// diseased or lit from one side.
PaintedTissue paintFresh(const StudyPlan& plan, int sidePx, Dice& dice);
/// Stained or X-rayed tissue, with cells, sheaths, glands and bubbles.
PaintedTissue paintCleared(const StudyPlan& plan, int sidePx, Dice& dice);

} // namespace nervure
