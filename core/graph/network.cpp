#include "core/graph/network.h"

#include "core/base/statistics.h"

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// How headings are read off a network.
struct NetworkLimits {
    float skippedDivisor = 3; ///< A heading skips at most the edge's length over this, to leave some.
};
constexpr NetworkLimits limits;

} // namespace

Centreline Network::lineOf(HalfEdge halfEdge) const
{
    const Centreline& line = edges[halfEdge.edge].line;
    return halfEdge.backwards ? Centreline(line.rbegin(), line.rend()) : line;
}

cv::Point2f Network::placeOn(HalfEdge halfEdge, float distance) const
{
    const Edge& edge = edges[halfEdge.edge];
    return placeAlong(edge.line, halfEdge.backwards ? edge.length - distance : distance);
}

cv::Point2f Network::headingOf(HalfEdge halfEdge, float reach) const
{
    const Edge& edge = edges[halfEdge.edge];
    const float skipped = std::min(nodes[startOf(halfEdge)].radius, edge.length / limits.skippedDivisor);
    return directionOf(placeOn(halfEdge, std::min(skipped + reach, edge.length)) - placeOn(halfEdge, skipped));
}

OutEdges::OutEdges(const Network& network) : m_first(network.nodes.size() + 1), m_halfEdges(2 * network.edges.size())
{
    for (const Edge& edge : network.edges) {
        ++m_first[edge.from];
        ++m_first[edge.to];
    }
    std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
    for (int edge = 0; edge < std::ssize(network.edges); ++edge)
        for (const HalfEdge halfEdge : {HalfEdge{edge, false}, HalfEdge{edge, true}})
            m_halfEdges[--m_first[network.startOf(halfEdge)]] = halfEdge;
}

void orderByDirection(Network& network)
{
    const auto angleOf = [](cv::Point2f step) { return std::atan2(step.y, step.x); };
    for (Edge& edge : network.edges)
        edge.clockwise = {angleOf(edge.line[1].at - edge.line[0].at),
                          angleOf(edge.line.rbegin()[1].at - edge.line.rbegin()[0].at)};
}

float widthQuantile(const Network& network, double share)
{
    std::vector<Weighted> widths;
    for (const Edge& edge : network.edges)
        if (!edge.gap)
            widths.push_back({edge.width, edge.length});
    return static_cast<float>(quantileOf(widths, share));
}

} // namespace nervure
