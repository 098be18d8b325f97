#include "core/graph/edge_points.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace nervure {

PointGrid<EdgePoint> pointGridOf(const Network& network)
{
    constexpr float squareInWidths = 6;
    // In pixels. It bounds the grid's memory.
    constexpr float leastSquare = 16;
    return {std::max(leastSquare, squareInWidths * widthQuantile(network, 0.5)), [&](const auto& add) {
                for (int edge = 0; edge < std::ssize(network.edges); ++edge)
                    for (int point = 0; const VeinPoint& each : network.edges[edge].line)
                        add(each.at, EdgePoint{edge, point++});
            }};
}

EdgeSplits::EdgeSplits(Network& network, std::vector<EdgePoint> points)
{
    // An edge keeps the part before a split, so its earlier points can still be found.
    std::ranges::sort(points, std::greater());
    for (const EdgePoint at : points) {
        Edge& edge = network.edges[at.edge];
        const bool isEnd = at.point == 0 || at.point + 1 == std::ssize(edge.line);
        const int node = !isEnd ? static_cast<int>(network.nodes.size()) : at.point == 0 ? edge.from : edge.to;
        m_nodes.emplace(at, node);
        if (isEnd)
            continue;
        network.nodes.push_back({edge.line[at.point].at, edge.line[at.point].width / 2});
        Edge rest = edge;
        rest.from = edge.to = node;
        rest.line.erase(rest.line.begin(), rest.line.begin() + at.point);
        rest.length = lengthOf(rest.line);
        edge.line.resize(at.point + 1);
        edge.length = lengthOf(edge.line);
        m_parts.emplace(at, static_cast<int>(network.edges.size()));
        network.edges.push_back(std::move(rest));
    }
}

std::vector<HalfEdge> EdgeSplits::between(EdgePoint from, EdgePoint to) const
{
    const bool backwards = to < from;
    const auto [first, last] = std::minmax(from, to);
    std::vector<HalfEdge> parts;
    if (first.point == 0)
        parts.push_back({first.edge, backwards});
    for (auto part = m_parts.lower_bound(first); part != m_parts.end() && part->first < last; ++part)
        parts.push_back({part->second, backwards});
    if (backwards)
        std::ranges::reverse(parts);
    return parts;
}

std::vector<HalfEdge> EdgeSplits::partsOf(HalfEdge halfEdge) const
{
    const EdgePoint start{halfEdge.edge, 0};
    const EdgePoint end{halfEdge.edge, std::numeric_limits<int>::max()};
    return halfEdge.backwards ? between(end, start) : between(start, end);
}

} // namespace nervure
