#pragma once

#include "core/base/job.h"
#include "core/learning/resampling.h"
#include "core/methods/vein_net/vein_net_shape.h"

namespace nervure {

/// The vein network's answers for the part of one leaf within a box, at a zoom that keeps that small.
struct Glance {
    Glance(const Scan& scan, const Region& leaf, cv::Rect box, double zoom, const JobContext& job);

    Resampled window;
    cv::Mat3b answers; ///< For each cell of the window, and a few beyond it. Empty if no leaf is left in it.
};

} // namespace nervure
