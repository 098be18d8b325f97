#pragma once

#include "core/hierarchy/venation.h"
#include "core/traits/rows.h"

namespace nervure {

/// The long veins and the cross veins. Where the venation is not parallel, they all say so.
void addParallelTraits(LeafTraits& traits, const Venation& venation);

} // namespace nervure
