#pragma once

#include "core/hierarchy/branch_search.h"

namespace nervure {

/// A crease runs straight on through the midvein, so that one of its arms leans as none of the secondaries does.
/// The midvein is the first course, and its branches are among the others.
std::vector<Centreline> creasesAcross(const std::vector<Course>& courses, const VeinEvidence& evidence);

} // namespace nervure
