#pragma once

#include "core/leaves/background.h"

namespace nervure {

/// An object without the rulers, labels, tape, mountant and dark edges that lie against it. They are told by being of
/// another material, and bounded by straight lines or the frame. `removed` gains them.
Region withoutArtificialParts(const Region& object, const Overview& overview, const Background& background,
                              std::vector<Region>& removed);

/// The part of an object that is its shadow: untinted, smooth, at its outside, and sharply parted from the rest.
Region shadowIn(const Region& object, const Overview& overview, const Background& background);

/// Joins the pieces of a blade that tape parts, which face each other with straight, parallel edges. `foreign` is what
/// has been taken off them.
std::vector<Region> joinedAcrossTape(std::vector<Region> pieces, const Region& foreign, const Overview& overview);

} // namespace nervure
