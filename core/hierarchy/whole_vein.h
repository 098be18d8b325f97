#pragma once

#include "core/graph/network.h"
#include "core/hierarchy/vein_role.h"

namespace nervure {

/// Edges that continue one another through junctions.
struct WholeVein : VeinRole {
    std::vector<HalfEdge> halfEdges; ///< From where it leaves its parent.
    int parent = -1;

    Centreline line;
    float length = 0;
    float gapLength = 0;   ///< Part of the length.
    bool marginal = false; ///< For most of its length.
    float width = 0;       ///< The mean, gaps apart.

    static WholeVein of(const Network& network, std::vector<HalfEdge> halfEdges, int parent = -1,
                        const VeinRole& role = {});

    /// The mean over the stretch between two distances from its start.
    float widthBetween(float from, float to) const;
    /// Of the chord between two distances from its start.
    cv::Point2f directionBetween(float from, float to) const;
};

/// Follows the edges that no vein of the list holds, by pairing those most alike in direction and width at each
/// junction. Each new vein starts at its wider end, and its parent is an earlier one that passes there.
void addVeinsByPairing(const Network& network, std::vector<WholeVein>& veins);

/// The same vein from its other end.
WholeVein reversed(const WholeVein& vein, const Network& network);

/// The index of each edge's vein, or -1 for a gap that none crosses.
std::vector<int> veinOfEachEdge(const Network& network, const std::vector<WholeVein>& veins);

} // namespace nervure
