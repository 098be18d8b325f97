#pragma once

#include "core/base/job.h"

#include <opencv2/core.hpp>

#include <vector>

namespace nervure {

/// A place where a picture repeats itself as a ruler's ticks do. It is right to within a tile and some degrees.
struct TickSeed {
    static constexpr int tileSide = 64;

    cv::Point2f centre;
    cv::Point2f step; ///< From one tick to the next.
    float strength = 0;
};

/// For ticks from 3 to 8 pixels apart, in no order.
std::vector<TickSeed> tickSeedsIn(const cv::Mat1b& grey, const JobContext& job = {});

} // namespace nervure
