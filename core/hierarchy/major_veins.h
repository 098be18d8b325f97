#pragma once

#include "core/hierarchy/venation.h"

namespace nervure {

/// Orders 1 and 2 alone, or the two wider classes, with their gaps filled and the mask redrawn from their centrelines.
/// A vein that one of the edits traced stays too.
Venation majorVeinsOf(Venation whole, const std::vector<VeinEdit>& edits = {});

} // namespace nervure
