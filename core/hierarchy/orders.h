#pragma once

#include "core/hierarchy/venation.h"

#include <map>

namespace nervure {

/// Orders that a user has set, by the index of the vein.
using FixedOrders = std::map<int, int>;

/// For veins followed from the base. Tells pinnate from palmate, and names the midvein.
void assignBranchingOrders(Venation& venation, const FixedOrders& fixed);
/// Those that run the blade's length are all order 1, and none is a midvein.
void assignParallelOrders(Venation& venation, cv::Point2f apex, const FixedOrders& fixed);
/// Wide, medium and fine, against the median width.
void assignWidthClasses(Venation& venation);

} // namespace nervure
