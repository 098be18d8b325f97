#pragma once

#include "core/hierarchy/venation.h"

#include <map>

namespace nervure {

/// What a user has set, by the index of the vein.
using FixedRoles = std::map<int, VeinRole>;

/// The first `laid` veins are the model's, from the midvein on. This gives the others their parents and orders, and
/// tells pinnate from palmate.
void assignBranchingOrders(Venation& venation, int laid, const FixedRoles& fixed);

/// Wide, medium and fine, against the median width.
void assignWidthClasses(Venation& venation);

} // namespace nervure
