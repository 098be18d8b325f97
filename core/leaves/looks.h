#pragma once

#include "core/leaves/leaf_params.h"
#include "core/leaves/overview.h"

namespace nervure {

Look lookAt(cv::Point pixel, const Overview& overview);
std::vector<Look> sampledLooksIn(const Region& region, const Overview& overview);

/// A few looks that stand for a region, with the commonest first. Each has more than `leastShare` of it.
std::vector<Look> looksIn(const Region& region, const Overview& overview, double leastShare);

/// To the nearest, or infinity if there is none.
float distanceTo(const std::vector<Look>& looks, const Look& look);

} // namespace nervure
