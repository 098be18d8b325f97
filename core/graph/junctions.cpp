#include "core/graph/junctions.h"

#include <algorithm>

namespace nervure {
namespace {

/// How a line is fitted to each edge of a junction, and how far the junction may move.
struct JunctionLimits {
    float fitStartInRadii = 2;     ///< Nearer to the junction, the skeleton bends.
    float fitStartDivisor = 3;     ///< On a short edge, the fit starts at its length over this.
    float fitInWidths = 4;         ///< The length of the fit: enough for a direction, too short to curve.
    float fitPixels = 4;           ///< Added to that, for thin veins.
    float fitEnd = 0.8F;           ///< Of the edge's length, to keep clear of the next junction.
    float mostBowInWidths = 0.25F; ///< A fit that takes in a bend is shortened, or it would point elsewhere.
    float damping = 0.02F;         ///< Of an edge's weight. It holds the junction where the lines are parallel.
    float mostShiftInRadii = 2.5F; ///< Nearly parallel lines meet far outside the junction.
    float mostShiftOfEdge = 0.4F;  ///< Of its shortest edge, so that two junctions cannot pass each other.
    float clearedInRadii = 1.5F;   ///< Points this near to the moved junction would make a kink.
};
constexpr JunctionLimits limits;

/// By least squares, with wide edges counting most.
cv::Point2f meetingPointOf(const Network& network, const Node& node, std::span<const HalfEdge> halfEdges)
{
    cv::Matx22f normals;
    cv::Vec2f pull;
    float room = limits.mostShiftInRadii * node.radius;
    for (const HalfEdge halfEdge : halfEdges) {
        const Edge& edge = network.edges[halfEdge.edge];
        const float from = std::min(limits.fitStartInRadii * node.radius, edge.length / limits.fitStartDivisor);
        float to = std::min(from + limits.fitInWidths * edge.width + limits.fitPixels, limits.fitEnd * edge.length);
        const auto bow = [&] {
            return lengthOf(network.placeOn(halfEdge, (from + to) / 2) -
                            (network.placeOn(halfEdge, from) + network.placeOn(halfEdge, to)) / 2);
        };
        while (to - from > edge.width && bow() > limits.mostBowInWidths * edge.width)
            to = (from + to) / 2;
        const cv::Point2f along = directionOf(network.placeOn(halfEdge, to) - network.placeOn(halfEdge, from));
        const cv::Vec2f across(along.y, -along.x);
        const float weight = edge.width * edge.width * (to - from);
        normals += weight * (across * across.t() + limits.damping * cv::Matx22f::eye());
        pull += weight * across * across.dot(cv::Vec2f(network.placeOn(halfEdge, (from + to) / 2) - node.at));
        room = std::min(room, limits.mostShiftOfEdge * edge.length);
    }
    const cv::Point2f shift(normals.solve(pull, cv::DECOMP_LU));
    return node.at + std::min(room, lengthOf(shift)) * directionOf(shift);
}

/// Moves the line's last point, and drops those that the junction would now double back on.
void moveEnd(Centreline& line, cv::Point2f to, float radius)
{
    const VeinPoint end = line.back();
    if (end.at == to)
        return;
    line.pop_back();
    while (line.size() > 1 &&
           lengthOf(line.back().at - to) < std::max(limits.clearedInRadii * radius, lengthOf(to - end.at)))
        line.pop_back();
    line.push_back({to, end.width});
}

} // namespace

void straightenJunctions(Network& network, const Region& veins, const JobContext& job)
{
    const OutEdges outEdges(network);
    std::vector<cv::Point2f> places(network.nodes.size());
    parallelForBatches(places.size(), 512, job, [&](size_t index) {
        const Node& node = network.nodes[index];
        const cv::Point2f meeting = node.kind == NodeKind::Junction
                                        ? meetingPointOf(network, node, outEdges.of(static_cast<int>(index)))
                                        : node.at;
        places[index] = veins.contains(meeting) ? meeting : node.at;
    });
    for (size_t index = 0; index < places.size(); ++index)
        network.nodes[index].at = places[index];
    for (Edge& edge : network.edges) {
        for (const int end : {edge.from, edge.to}) {
            std::ranges::reverse(edge.line);
            moveEnd(edge.line, places[end], network.nodes[end].radius);
        }
        edge.length = lengthOf(edge.line);
    }
}

} // namespace nervure
