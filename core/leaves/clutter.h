#pragma once

#include "core/leaves/overview.h"

namespace nervure {

/// The blades of an object that also takes in a frame, a ruler, or the mountant and label of a slide. A blade is thick
/// and has a natural margin, and clutter is long and has straight edges or lies on the frame. `clutter` gains it.
/// Anything else comes back whole.
Region withoutClutter(const Region& object, const Overview& overview, std::vector<Region>& clutter);

} // namespace nervure
