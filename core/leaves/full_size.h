#pragma once

#include "core/base/job.h"
#include "core/leaves/overview.h"

namespace nervure {

/// A region of the overview in the scan's pixels. Those along its edge go to the side whose colour they are nearer to.
Region withEdgeFromScan(const Region& region, const Overview& overview, const Scan& scan, const JobContext& job = {});

/// The same with the edge left where it is.
Region enlargedToScan(const Region& region, const Overview& overview);

} // namespace nervure
