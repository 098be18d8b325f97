#pragma once

#include "core/base/job.h"
#include "core/leaves/scene_object.h"

namespace nervure {

/// What stands out from one background, in the overview's pixels.
struct SortedObjects {
    std::vector<SceneObject> leaves;
    std::vector<OtherObject> others;

    double evidence() const;
};

/// `kind` is what the user has said that the specimen is, if anything. Leaves that touch are still one object.
SortedObjects objectsAgainst(const Background& background, const Overview& overview, SpecimenKind kind,
                             const JobContext& job);

/// Whatever stands out at a point, leaf-like or not. Empty if there is only background.
Region objectAt(cv::Point point, Background background, const Overview& overview);

} // namespace nervure
