#pragma once

#include "core/base/job.h"
#include "core/graph/network.h"
#include "core/leaves/region.h"

namespace nervure {

/// The veins within `area`, with holes filled that are far smaller than the veins are wide. `veins` is the image's.
Region veinsWithin(const cv::Mat1b& veins, const Region& area);

/// `veins` and `area` have one box. A vein that reaches the edge of the area is cut there.
/// A free ending must stand out by `leastVeinlet` pixels, or with 0 by more than the usual width.
Network networkOf(const Region& veins, const Region& area, const JobContext& job = {}, float leastVeinlet = 0);

/// The same, traced in a copy of the veins that is enlarged by `zoom`, and in the area's canonical pose.
/// Pinholes are filled there.
Network networkAtZoom(const Region& veins, const Region& area, double zoom, const JobContext& job = {},
                      float leastVeinlet = 0);

/// From edge to edge of a mask along `across`, to a fraction of a pixel, and at most `most` on either side.
float widthAcross(const cv::Mat1b& mask, cv::Point2f at, cv::Point2f across, float most);

} // namespace nervure
