#pragma once

#include "core/base/job.h"
#include "core/graph/network.h"
#include "core/leaves/region.h"

namespace nervure {

/// Thinning puts a junction in the crotch of its branches, which makes a midrib zigzag and its secondaries start late.
/// This moves each to where its edges' lines meet.
void straightenJunctions(Network& network, const Region& veins, const JobContext& job);

} // namespace nervure
