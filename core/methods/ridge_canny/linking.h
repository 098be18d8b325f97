#pragma once

#include "core/graph/chains.h"
#include "core/methods/ridge_canny/suppression.h"

namespace nervure {

/// Hysteresis: the chains above the low threshold that are connected to a point above the high one.
/// Where junctions are joined, the bridges are chains too.
std::vector<Chain> linkRidges(const RidgeField& field, const RidgeParams& params, const JobContext& job = {});

} // namespace nervure
