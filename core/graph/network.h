#pragma once

#include "core/graph/centreline.h"

#include <array>
#include <span>

namespace nervure {

enum class NodeKind : uint8_t {
    Junction,
    FreeEnd,
    CutEnd, ///< At the frame, the margin, a tear or an exclusion.
    Joint   ///< Only a place on a vein, where a ring closes or a gap lands.
};

/// Of a node with this many edges, unless it is cut.
inline NodeKind kindOfDegree(size_t degree)
{
    return degree == 1 ? NodeKind::FreeEnd : degree == 2 ? NodeKind::Joint : NodeKind::Junction;
}

struct Node {
    cv::Point2f at;
    float radius = 0; ///< Of the largest disc there that is all vein.
    NodeKind kind = NodeKind::Joint;
};

struct Edge {
    int from = 0;
    int to = 0;
    Centreline line; ///< From node to node.
    float length = 0;
    float width = 0;       ///< The median, away from junctions.
    bool gap = false;      ///< Not in the mask: it only carries a whole vein over a break.
    bool marginal = false; ///< It runs along the edge of the blade.
    /// At `from` and at `to`, a number that puts that node's edges in clockwise order: the graph's rotation system.
    /// It comes from the skeleton, since smoothed centrelines can cross within a junction. A gap has none.
    std::array<float, 2> clockwise{};
};

/// An edge, taken in one direction. Its twin runs the other way.
struct HalfEdge {
    int edge = 0;
    bool backwards = false;

    bool operator==(const HalfEdge&) const = default;

    HalfEdge twin() const { return {edge, !backwards}; }
    /// Its place in a list that has two for each edge.
    size_t index() const { return 2 * static_cast<size_t>(edge) + (backwards ? 1 : 0); }
};

/// Veins as a graph, in the image's coordinates.
struct Network {
    std::vector<Node> nodes;
    std::vector<Edge> edges;

    int startOf(HalfEdge halfEdge) const
    {
        return halfEdge.backwards ? edges[halfEdge.edge].to : edges[halfEdge.edge].from;
    }
    int endOf(HalfEdge halfEdge) const { return startOf(halfEdge.twin()); }
    Centreline lineOf(HalfEdge halfEdge) const;
    /// At a distance from its start.
    cv::Point2f placeOn(HalfEdge halfEdge, float distance) const;
    /// In which it sets out, over about `reach` beyond the junction, within which centrelines bend.
    cv::Point2f headingOf(HalfEdge halfEdge, float reach) const;
};

/// The half-edges that leave each node.
class OutEdges {
public:
    explicit OutEdges(const Network& network);

    std::span<const HalfEdge> of(int node) const
    {
        return {m_halfEdges.begin() + m_first[node], m_halfEdges.begin() + m_first[node + 1]};
    }

private:
    std::vector<int> m_first;
    std::vector<HalfEdge> m_halfEdges;
};

/// Sets `Edge::clockwise` from the directions in which the centrelines leave their nodes, where there is no skeleton.
void orderByDirection(Network& network);

/// The width that this share of the network's length is no wider than. 0 if there are no edges.
float widthQuantile(const Network& network, double share);
} // namespace nervure
