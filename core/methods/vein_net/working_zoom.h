#pragma once

#include "core/base/job.h"
#include "core/image/scan.h"
#include "core/leaves/leaf_map.h"

namespace nervure {

/// No image of so many pixels is enlarged by more than this.
double greatestZoomFor(double pixels);

/// By how much to enlarge an image so that the network sees all that it holds, and no more. It depends on what the
/// largest leaf shows, and not on its pixels: a copy at twice the size gets half the zoom.
double workingZoomOf(const Scan& scan, const LeafMap& leaves, const JobContext& job = {});

} // namespace nervure
