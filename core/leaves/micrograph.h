#pragma once

#include "core/leaves/object_kind.h"

namespace nervure {

/// Whether the whole frame is leaf, so that the "background" is areoles or veins and the `leaves` are patches.
bool showsOnlyTissue(const Overview& overview, const Background& background, const std::vector<SceneObject>& leaves);

} // namespace nervure
