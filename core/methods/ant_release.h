#pragma once

#include <opencv2/core/types.hpp>

namespace nervure {

/// Extra ants that a user let go at a spot. They set out after `step` steps, and make as many moves as the others.
struct AntRelease {
    static constexpr int ants = 40;

    cv::Point spot;
    int step = 0;
    bool operator==(const AntRelease&) const = default;
};

} // namespace nervure
