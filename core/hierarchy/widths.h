#pragma once

#include "core/hierarchy/venation.h"

namespace nervure {

/// Replaces the mask's widths by the picture's, in the network and in the whole veins. If the source's mask is only a
/// course, the centrelines also move to the middle of what the picture shows. See docs/traits.md.
void measureWidths(Venation& venation, const VeinSource& source, const JobContext& job = {});

} // namespace nervure
