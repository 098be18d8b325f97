#pragma once

#include "core/base/message.h"
#include "core/graph/areoles.h"
#include "core/hierarchy/venation.h"
#include "core/traits/rows.h"

namespace nervure {

/// `area` is the blade or a part of it, and `areoles` are its own.
MeshTraits meshTraitsOf(const Venation& venation, const Region& area, const Areoles& areoles);

/// Why a leaf has no orders.
inline constexpr const char* noBase = NERVURE_TR("there is no base to follow veins from");
/// Why a leaf has no network to measure.
const char* whyNoNetwork(const Venation& venation);

AreoleTraits traitsOf(const Areole& areole);

} // namespace nervure
