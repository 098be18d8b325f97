#pragma once

#include "core/base/job.h"

#include <opencv2/core.hpp>

#include <vector>

namespace nervure {

/// A run of skeleton pixels between two ends or junctions, or a closed loop. Chains share their junction pixels.
struct Chain {
    std::vector<cv::Point> pixels;
    bool startsFree = false;
    bool endsFree = false;
};

/// Every pixel of the skeleton that has a neighbour is in a chain.
std::vector<Chain> chainsOf(const cv::Mat1b& skeleton, const JobContext& job = {});

} // namespace nervure
