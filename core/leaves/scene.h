#pragma once

#include "core/base/job.h"
#include "core/leaves/object_kind.h"

namespace nervure {

/// The leaves that stand out from one background, in the overview's pixels.
std::vector<SceneObject> leavesAgainst(const Background& background, const Overview& overview, const JobContext& job);

/// Whatever stands out at a point, leaf-like or not. Its region is empty if there is only background.
SceneObject objectAt(cv::Point point, const Background& background, const Overview& overview);

} // namespace nervure
