#pragma once

#include "core/base/job.h"

#include <opencv2/core.hpp>

namespace nervure {

/// Thins a mask to centrelines one pixel wide, keeping its pieces and loops (Guo and Hall 1989).
cv::Mat1b skeletonOf(const cv::Mat1b& mask, const JobContext& job = {});

} // namespace nervure
