#pragma once

#include "core/hierarchy/branch_search.h"
#include "core/hierarchy/vein_edit.h"

namespace nervure {

/// Whether a line that the user has given order 1 starts low enough on the leaf to be a lateral primary.
bool couldBeLateral(const Centreline& line, const Centreline& midvein);

/// The branches that rise near the base and rival the midvein, if they make the leaf palmate. An order that one of the
/// edits sets goes before that. The midvein is the first course.
std::vector<int> lateralPrimariesAmong(const std::vector<Course>& courses, const std::vector<VeinEdit>& edits);

} // namespace nervure
