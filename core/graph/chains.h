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

/// Of a step to a neighbour: from 0 to 7, clockwise from north.
int compassPointOf(cv::Point step);

/// Every pixel of the skeleton that has a neighbour is in a chain.
std::vector<Chain> chainsOf(const cv::Mat1b& skeleton, const JobContext& job = {});

/// Removes free ends of up to `longest` pixels, as far as the junction at their root, where `unwanted` agrees.
void removeSpurs(cv::Mat1b& skeleton, int longest, const std::function<bool(cv::Point root, int length)>& unwanted,
                 const JobContext& job = {});

} // namespace nervure
