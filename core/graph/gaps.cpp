#include "core/graph/gaps.h"

#include "core/graph/edge_points.h"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

namespace nervure {
namespace {

/// When a vein's end is joined to a vein ahead of it. A leaf's size is the root of its area.
struct GapLimits {
    float headingInWidths = 4;     ///< The stretch over which an end's heading is taken.
    float headingOfLeaf = 0.04F;   ///< Of the leaf's size: the least such stretch, since thin veins wander.
    float reachOfLeaf = 0.14F;     ///< Of the leaf's size. No gap is longer.
    float reachOfEdge = 1.2F;      ///< Of the edge's length. A short stub says little of where it is heading.
    float stubReachInWidths = 3;   ///< Added to that, so that any stub can cross a small break.
    float reachInWidths = 25;      ///< A fine vein has many neighbours that it could be taken for.
    float coneSlope = 0.6F;        ///< Aside over ahead. The cone searched is 31 degrees to each side.
    float leastTargetWidth = 0.5F; ///< Of the end's width. A vein does not go on as a far finer one.
    float asideCost = 2;           ///< Of a pixel aside, against one ahead.
    float freeEndCost = 0.6F;      ///< A factor. Two ends that face each other are likely to be one vein.
};
constexpr GapLimits limits;

struct Gap {
    int from;
    EdgePoint to;
    float width;
};

struct EndPoint {
    int node;
    int edge;
    cv::Point2f onward;
};

std::vector<EndPoint> endPointsOf(const Network& network, float leafSize)
{
    std::vector<EndPoint> ends;
    for (int index = 0; index < std::ssize(network.edges); ++index) {
        const Edge& edge = network.edges[index];
        for (const HalfEdge halfEdge : {HalfEdge{index, false}, HalfEdge{index, true}}) {
            const NodeKind kind = network.nodes[network.startOf(halfEdge)].kind;
            if (!edge.gap && (kind == NodeKind::FreeEnd || kind == NodeKind::CutEnd))
                ends.push_back({network.startOf(halfEdge), index,
                                -network.headingOf(halfEdge, std::max(limits.headingInWidths * edge.width,
                                                                      limits.headingOfLeaf * leafSize))});
        }
    }
    return ends;
}

std::optional<Gap> gapFrom(const EndPoint& end, const Network& network, const PointGrid<EdgePoint>& grid,
                           float leafSize)
{
    const Edge& own = network.edges[end.edge];
    const cv::Point2f from = network.nodes[end.node].at;
    const float reach =
        std::min({limits.reachOfLeaf * leafSize, limits.reachOfEdge * own.length + limits.stubReachInWidths * own.width,
                  limits.reachInWidths * own.width});
    float least = reach;
    std::optional<Gap> best;
    const cv::Point2f corner(reach, reach);
    grid.forEachBetween(from - corner, from + corner, [&](const EdgePoint& target) {
        const VeinPoint& point = network.edges[target.edge].line[target.point];
        const float ahead = (point.at - from).dot(end.onward);
        const auto aside = static_cast<float>(std::abs((point.at - from).cross(end.onward)));
        if (target.edge == end.edge || ahead <= 0 || aside > limits.coneSlope * ahead + own.width ||
            point.width < limits.leastTargetWidth * own.width)
            return;
        const NodeKind kind = target.point == 0 ? network.nodes[network.edges[target.edge].from].kind
                              : &point == &network.edges[target.edge].line.back()
                                  ? network.nodes[network.edges[target.edge].to].kind
                                  : NodeKind::Joint;
        const float cost =
            (ahead - point.width / 2 + limits.asideCost * aside) * (kind == NodeKind::FreeEnd ? limits.freeEndCost : 1);
        if (cost < least) {
            least = cost;
            best = {end.node, target, std::min(own.width, point.width)};
        }
    });
    return best;
}

} // namespace

void addGaps(Network& network, float leafSize, const JobContext& job)
{
    const std::vector<EndPoint> ends = endPointsOf(network, leafSize);
    const PointGrid<EdgePoint> grid = pointGridOf(network);
    std::vector<std::optional<Gap>> gaps(ends.size());
    parallelForBatches(ends.size(), 64, job, [&](size_t i) { gaps[i] = gapFrom(ends[i], network, grid, leafSize); });
    std::erase_if(gaps, std::logical_not());
    std::vector<EdgePoint> targets(gaps.size());
    std::ranges::transform(gaps, targets.begin(), [](const std::optional<Gap>& gap) { return gap->to; });
    const EdgeSplits splits(network, targets);
    for (const std::optional<Gap>& gap : gaps) {
        const int to = splits.nodeAt(gap->to);
        addGap(network, gap->from, to, {{network.nodes[gap->from].at, gap->width}, {network.nodes[to].at, gap->width}});
    }
}

HalfEdge addGap(Network& network, int from, int to, const Centreline& line)
{
    network.edges.push_back({from, to, line, lengthOf(line), line.front().width, true});
    return {static_cast<int>(network.edges.size()) - 1};
}

} // namespace nervure
