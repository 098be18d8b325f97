#pragma once

#include "core/base/job.h"
#include "core/graph/network.h"

namespace nervure {

/// Adds a gap from each free or cut end to the vein that it points at, if that is near for a leaf of this size (the
/// root of its area). Edges are split where gaps land.
void addGaps(Network& network, float leafSize, const JobContext& job = {});

/// Adds a node at the base, with gaps to the nearest vein and to the ends that point at it, and connects the large
/// components that are still apart. Returns the node's index.
/// The network must have an edge.
int addBase(Network& network, cv::Point2f base, float leafSize);

} // namespace nervure
