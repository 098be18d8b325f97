#pragma once

#include "core/leaves/overview.h"

namespace nervure {

/// The part of a micrograph that can show tissue: all but the surround of a round field, caption strips and the gaps
/// of a mosaic. Those are blank, and bounded by a circle or by straight lines.
Region fieldOf(const Overview& overview);

/// Without burnt-in scale bars and their lettering.
Region withoutScaleBars(Region field, const Overview& overview);

} // namespace nervure
