#pragma once

// The characters of the Manual of Leaf Architecture (Ellis et al. 2009), for a leaf with a midvein.

#include "core/hierarchy/venation.h"
#include "core/traits/rows.h"

namespace nervure {

/// The major secondaries of the midvein. Those of other primaries are not among the leaf's.
bool countsAsSecondary(const Venation& venation, const WholeVein& vein);

/// Their number, spacing, angle and course. `veins` has a row for each of the venation's.
void addSecondaries(LeafTraits& traits, const Venation& venation, const std::vector<VeinTraits>& veins);

/// The lobes, and the angles of the apex and the base.
void addMargin(LeafTraits& traits, const Venation& venation);

} // namespace nervure
