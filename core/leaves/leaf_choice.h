#pragma once

#include "core/leaves/overview.h"
#include "core/leaves/scene_object.h"
#include "core/leaves/specimen_kind.h"

namespace nervure {

/// Leaves the kind Leaf to those that are likely to be leaves, all things considered.
void chooseLeaves(std::vector<SceneObject>& objects, const Overview& overview, SpecimenKind kind);

} // namespace nervure
