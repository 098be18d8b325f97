#pragma once

#include "core/base/job.h"
#include "core/graph/network.h"
#include "core/leaves/region.h"

namespace nervure {

/// The network at its own widths and without its gaps, in the area's box. It has the network's pieces and loops: a thin
/// vein is never broken, and two that would touch without a junction are kept a pixel apart.
cv::Mat1b maskOf(const Network& network, const Region& area, const JobContext& job = {});

} // namespace nervure
