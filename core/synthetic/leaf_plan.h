#pragma once

#include <opencv2/core.hpp>

#include <cstdint>
#include <vector>

namespace nervure {

using Curve = std::vector<cv::Point2d>;

struct PlannedVein {
    Curve path;
    double startWidth = 0;
    double endWidth = 0;
    int order = 0; ///< 1 for the midrib, 2 for secondaries, 3 for the rungs between them and 4 for the mesh.
};

/// The geometry of a synthetic pinnate leaf, in pixels.
struct LeafPlan {
    Curve outline;
    PlannedVein petiole;
    std::vector<PlannedVein> veins;
    std::vector<cv::Point2d> blemishes;
};

/// An upright leaf, `length` long with its petiole, about `centre`.
LeafPlan planLeaf(uint64_t seed, cv::Point2d centre, double length);

} // namespace nervure
