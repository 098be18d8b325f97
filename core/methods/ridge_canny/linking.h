#pragma once

#include "core/methods/ridge_canny/suppression.h"
#include "core/network/chains.h"

namespace nervure {

/// Hysteresis: the chains above the low threshold that are connected to a point above the high one.
/// Where junctions are joined, the bridges are chains too.
std::vector<Chain> linkRidges(const RidgeField& field, const RidgeParams& params, const JobContext& job = {});

} // namespace nervure
