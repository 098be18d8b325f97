#pragma once

#include "core/hierarchy/branch_search.h"

namespace nervure {

/// Tells the major secondaries from the intersecondaries, and says how the majors end. A branch that is too small
/// for either becomes `VeinKind::Other`. The midvein is first, and the evidence is that of the blade alone.
/// Returns how many lobes are likely to have been misjudged.
float classifySecondaries(std::vector<Course>& courses, const VeinEvidence& evidence);

} // namespace nervure
