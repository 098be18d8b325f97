#pragma once

#include "core/methods/weighted/patch_cache.h"

namespace nervure {

constexpr double mostEnlargedImagePx = 100e6;

/// By how much to enlarge an image so that its veins are as wide as the features suit: 2, 1, 1/2 or 1/4.
double workingZoomOf(const Scan& scan, const LeafMap& leaves, PatchCache* cache = nullptr, const JobContext& job = {});

} // namespace nervure
