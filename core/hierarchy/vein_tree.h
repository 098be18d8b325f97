#pragma once

#include "core/base/job.h"
#include "core/hierarchy/whole_vein.h"

namespace nervure {

/// Within this share of the leaf's size from the base, veins fan out in all directions.
constexpr float hubShare = 0.05F;

/// The whole veins that can be reached from the base, strongest first among siblings.
/// Each edge is fed by the route that is widest and straightest, and at each junction a vein goes on along the branch
/// that best combines a small turn with much vein beyond it.
std::vector<WholeVein> veinsFrom(const Network& network, int base, float leafSize, const JobContext& job = {});

} // namespace nervure
