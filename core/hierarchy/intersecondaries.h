#pragma once

#include "core/hierarchy/whole_vein.h"

#include <set>

namespace nervure {

/// Those of the primaries' branches that are small beside their neighbours on the same side (Ellis et al. 2009). They
/// are faint too, so that a count which held them would change with any small change of the picture.
/// A branch with no parent is the midvein's.
std::set<int> intersecondariesAmong(const std::vector<int>& branches, const std::vector<WholeVein>& veins, int midvein,
                                    float leafSize);

} // namespace nervure
