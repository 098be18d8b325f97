#pragma once

#include "core/base/job.h"
#include "core/image/scan.h"
#include "core/leaves/region.h"

namespace nervure {

/// The network's log odds of a main vein in a small copy of the leaf, which it then sees nearly whole and without its
/// mesh. They are as `VeinSource::mainVeins` has them.
cv::Mat1b mainVeinOddsOf(const Scan& scan, const Region& leaf, const JobContext& job = {});

} // namespace nervure
