#pragma once

#include "core/graph/network.h"
#include "core/graph/point_grid.h"

#include <map>

namespace nervure {

/// A point of an edge's line.
struct EdgePoint {
    int edge = 0;
    int point = 0;

    auto operator<=>(const EdgePoint&) const = default;
};

PointGrid<EdgePoint> pointGridOf(const Network& network);

/// Puts a node at each of some points, and says what has become of the edges that it so splits.
class EdgeSplits {
public:
    EdgeSplits(Network& network, std::vector<EdgePoint> points);

    /// Of one of those points.
    int nodeAt(EdgePoint point) const { return m_nodes.at(point); }
    /// From one of them to another on the same edge.
    std::vector<HalfEdge> between(EdgePoint from, EdgePoint to) const;
    std::vector<HalfEdge> partsOf(HalfEdge halfEdge) const;

private:
    std::map<EdgePoint, int> m_nodes;
    std::map<EdgePoint, int> m_parts; ///< The new edges, by where they start.
};

} // namespace nervure
