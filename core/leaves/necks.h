#pragma once

#include "core/leaves/overview.h"

namespace nervure {

/// The blades that make up an object: leaves that touch or overlap a little, or the leaflets of a compound leaf. A
/// lobed leaf stays whole. A stalk that bears several blades goes to none of them.
std::vector<Region> bladesOf(const Region& object, const Overview& overview);

} // namespace nervure
