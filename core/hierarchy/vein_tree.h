#pragma once

#include "core/base/job.h"
#include "core/hierarchy/whole_vein.h"

namespace nervure {

/// The radius of the basal zone, as a share of the leaf's size. Within it, veins fan out in all directions.
constexpr float basalZone = 0.05F;

/// The whole veins that can be reached from the base, strongest first among siblings.
/// Each edge is fed by the route that is widest and straightest, and at each junction a vein goes on along the branch
/// that best combines a small turn with much vein beyond it.
std::vector<WholeVein> veinsFrom(const Network& network, int base, float leafSize, const JobContext& job = {});

} // namespace nervure
