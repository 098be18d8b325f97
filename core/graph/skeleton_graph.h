#pragma once

#include "core/base/job.h"
#include "core/graph/chains.h"
#include "core/graph/clearance.h"
#include "core/graph/network.h"

namespace nervure {

/// A skeleton as a graph, still in whole pixels.
struct SkeletonGraph {
    struct Run {
        int from;
        int to;
        std::vector<cv::Point> pixels;
    };

    std::vector<Node> nodes; ///< Without their kinds. Some may have no run left.
    std::vector<Run> runs;

    std::vector<int> degrees() const;
};

/// With spurs pruned and touching junctions merged. Both are judged against the veins' own widths, not in pixels.
SkeletonGraph skeletonGraphOf(std::vector<Chain> chains, const Clearance& inVeins, const JobContext& job);

} // namespace nervure
