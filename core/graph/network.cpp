#include "core/graph/network.h"

#include "core/base/statistics.h"

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// How headings and the main width are read off a network.
struct NetworkLimits {
    float skippedDivisor = 3;        ///< A heading skips at most the edge's length over this, to leave some.
    double mainWidthQuantile = 0.94; ///< Of the veins' area. Blots are above it, and the fine mesh below.
};
constexpr NetworkLimits limits;

} // namespace

Centreline Network::lineOf(Way way) const
{
    const Centreline& line = edges[way.edge].line;
    return way.backwards ? Centreline(line.rbegin(), line.rend()) : line;
}

cv::Point2f Network::placeOn(Way way, float distance) const
{
    const Edge& edge = edges[way.edge];
    return placeAlong(edge.line, way.backwards ? edge.length - distance : distance);
}

cv::Point2f Network::headingOf(Way way, float reach) const
{
    const Edge& edge = edges[way.edge];
    const float skipped = std::min(nodes[startOf(way)].radius, edge.length / limits.skippedDivisor);
    return directionOf(placeOn(way, std::min(skipped + reach, edge.length)) - placeOn(way, skipped));
}

Exits::Exits(const Network& network) : m_first(network.nodes.size() + 1), m_ways(2 * network.edges.size())
{
    for (const Edge& edge : network.edges) {
        ++m_first[edge.from];
        ++m_first[edge.to];
    }
    std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
    for (int edge = 0; edge < std::ssize(network.edges); ++edge)
        for (const Way way : {Way{edge, false}, Way{edge, true}})
            m_ways[--m_first[network.startOf(way)]] = way;
}

float widthQuantile(const Network& network, double share)
{
    std::vector<Weighted> widths;
    for (const Edge& edge : network.edges)
        if (!edge.gap)
            widths.push_back({edge.width, edge.length});
    return static_cast<float>(quantileOf(widths, share));
}

float mainWidthOf(const Network& network)
{
    std::vector<Weighted> widths;
    for (const Edge& edge : network.edges)
        if (!edge.gap)
            widths.push_back({edge.width, edge.length * edge.width});
    return static_cast<float>(quantileOf(widths, limits.mainWidthQuantile));
}

} // namespace nervure
