#pragma once

#include "core/base/job.h"
#include "core/graph/centreline.h"
#include "core/leaves/region.h"

namespace nervure {

/// All of one image. `probability` may be empty.
struct TracingEvidence {
    cv::Mat pixels;
    cv::Mat1b veins;
    cv::Mat1b probability;
    Region leaf; ///< The line keeps to it, and off its margin, which looks like a vein. Empty for the whole image.
    /// If there is one, the line is a branch of it. It then starts anywhere along that, keeps to the direction between
    /// the two places, and follows known veins. Otherwise those count for little, since a missing one is wanted.
    Centreline parent;
};

/// The line between two places that best follows a vein of about this width, and is straight where there is none.
Centreline traceBetween(cv::Point from, cv::Point to, float width, const TracingEvidence& evidence,
                        const JobContext& job = {});

} // namespace nervure
