#pragma once

#include "core/base/job.h"
#include "core/graph/network.h"
#include "core/leaves/region.h"

namespace nervure {

/// Where a blade's veins come from: the place that most of them point at, or the end of the midvein if that runs on
/// behind it. The network must have an edge.
cv::Point2f likeliestBaseOf(const Network& network, const Region& blade, const JobContext& job = {});

/// Whether a vein at a place runs from the base, towards the apex, or between the two, as parallel veins do.
bool runsLengthwise(cv::Point2f place, cv::Point2f direction, cv::Point2f base, cv::Point2f apex);
/// The share of the network that does, with wide veins counting for more.
double lengthwiseShare(const Network& network, cv::Point2f base, cv::Point2f apex);

} // namespace nervure
