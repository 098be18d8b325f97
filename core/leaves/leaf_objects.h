#pragma once

#include "core/base/job.h"
#include "core/leaves/object_kind.h"

namespace nervure {

/// What stands out from one background, in the overview's pixels.
struct SortedObjects {
    std::vector<SceneObject> leaves;
    std::vector<SceneObject> others;
};

SortedObjects objectsAgainst(const Background& background, const Overview& overview, const JobContext& job);

/// Whatever stands out at a point, leaf-like or not. Its region is empty if there is only background.
SceneObject objectAt(cv::Point point, const Background& background, const Overview& overview);

} // namespace nervure
