#pragma once

#include <opencv2/core.hpp>

#include <cstdint>

namespace nervure {

/// A grey micrograph like a fly's wing: a margin, long veins and two cross veins, under noise of 1.5 grey levels.
cv::Mat1b generateWing(uint64_t seed);

} // namespace nervure
