#pragma once

#include "core/base/job.h"
#include "core/image/scan.h"
#include "core/leaves/leaf_edit.h"
#include "core/leaves/leaf_params.h"
#include "core/leaves/scene.h"

namespace nervure {

class LeafFinder;

/// With the kind of specimen that the edits give their image, if they give it one.
LeafParams withOwnKind(LeafParams params, const std::vector<LeafEdit>& edits);

/// What the finder found, after the examples and then the edits in their order.
Scene editedScene(const LeafFinder& finder, const std::vector<LeafEdit>& edits, const JobContext& job = {});

Scene findScene(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                const JobContext& job = {});
/// For those who need no more of the scene.
LeafMap findLeaves(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                   const JobContext& job = {});

Message noLeafFound(const std::string& imageName);

} // namespace nervure
