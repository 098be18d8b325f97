#pragma once

#include "core/base/job.h"
#include "core/graph/chains.h"
#include "core/graph/distance_transform.h"
#include "core/graph/network.h"

namespace nervure {

/// A skeleton as a graph, still in whole pixels.
struct SkeletonGraph {
    struct Branch {
        int from;
        int to;
        std::vector<cv::Point> pixels;
        std::array<float, 2> clockwise{}; ///< As an `Edge` has it.
    };

    std::vector<Node> nodes; ///< Without their kinds. Some may have no branch left.
    std::vector<Branch> branches;

    std::vector<int> degrees() const;
};

/// With spurs pruned and touching junctions merged. Both are judged against the veins' own widths, not in pixels.
/// `isCut` tells whether an end lies at the edge of the area. `leastVeinlet` is in pixels, or 0 to go by those widths.
SkeletonGraph skeletonGraphOf(std::vector<Chain> chains, const DistanceTransform& inVeins,
                              const std::function<bool(const Node&)>& isCut, float leastVeinlet, const JobContext& job);

} // namespace nervure
