#pragma once

#include "core/base/job.h"
#include "core/graph/network.h"

namespace nervure {

/// Adds a gap from each free or cut end to the vein that it points at, if that is near for a leaf of this size (the
/// root of its area). Edges are split where gaps land.
void addGaps(Network& network, float leafSize, const JobContext& job = {});

/// The line runs from node to node.
HalfEdge addGap(Network& network, int from, int to, const Centreline& line);

} // namespace nervure
