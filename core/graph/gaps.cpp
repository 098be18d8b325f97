#include "core/graph/gaps.h"

#include "core/base/disjoint_sets.h"
#include "core/graph/point_grid.h"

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
    float squareInWidths = 6;      ///< Of the search grid, in median widths. It also settles ties.
    float leastSquare = 16;        ///< In pixels, which bounds the grid's memory.
};
constexpr GapLimits limits;

/// Which veins are joined to the base.
struct BaseLimits {
    double wideQuantile = 0.9;        ///< Of the network's length. A vein this wide could be a primary.
    float leastWidth = 0.5F;          ///< Of that width, for an end that points at the base.
    float mostAngle = 20;             ///< Degrees by which that end may miss the base.
    float reachOfLeaf = 0.3F;         ///< Of the leaf's size. No gap from an end to the base is longer.
    float reachOfEdge = 2;            ///< Of the edge's length. A short stub says little of where it is heading.
    float stubReachInWidths = 4;      ///< Added to that, so that any stub can cross a small break.
    double primaryQuantile = 0.95;    ///< Of the network's length: the width of the primaries near the base.
    float leastPrimaryWidth = 0.55F;  ///< Of that width. Lateral primaries are thinner than the midvein.
    float primaryReachOfLeaf = 0.12F; ///< Of the leaf's size: the largest hole expected where primaries meet.
    float primaryReachDivisor = 6;    ///< A primary is joined over at most its own length over this.
};
constexpr BaseLimits atBase;

/// When a part of the network that is apart from the base is joined to the rest.
struct ComponentLimits {
    float leastLength = 0.2F;     ///< Of the leaf's size. A smaller component may be a blemish.
    float reachOfLeaf = 0.5F;     ///< Of the leaf's size: the widest tear that is crossed.
    float distanceOffset = 0.25F; ///< Of the leaf's size. It keeps nearness to the base from deciding alone.
    float endCost = 2;            ///< Less the cosine to the base: an end that faces away costs threefold.
    float gapCost = 3;            ///< Less `gapCosineWeight` cosines: a gap backwards costs fivefold.
    float gapCosineWeight = 2;    ///< One under `gapCost`, so that a gap straight ahead costs its length.
};
constexpr ComponentLimits detached;

struct EdgePoint {
    int edge;
    int point;
};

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

PointGrid<EdgePoint> gridOf(const Network& network)
{
    const float side = std::max(limits.leastSquare, limits.squareInWidths * widthQuantile(network, 0.5));
    return {side, [&](const auto& add) {
                for (int edge = 0; edge < std::ssize(network.edges); ++edge)
                    for (int point = 0; const VeinPoint& each : network.edges[edge].line)
                        add(each.at, EdgePoint{edge, point++});
            }};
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

/// The node at a point of an edge. The edge keeps the part before it, so earlier points can still be split.
int nodeAt(Network& network, EdgePoint target)
{
    Edge& edge = network.edges[target.edge];
    if (target.point == 0 || target.point + 1 == std::ssize(edge.line))
        return target.point == 0 ? edge.from : edge.to;
    const int node = static_cast<int>(network.nodes.size());
    network.nodes.push_back({edge.line[target.point].at, edge.line[target.point].width / 2});
    Edge rest{node, edge.to, {edge.line.begin() + target.point, edge.line.end()}, 0, edge.width, false, edge.marginal};
    rest.length = lengthOf(rest.line);
    rest.clockwise = edge.clockwise;
    edge.to = node;
    edge.line.resize(target.point + 1);
    edge.length = lengthOf(edge.line);
    network.edges.push_back(std::move(rest));
    return node;
}

void addGap(Network& network, int from, int to, float width)
{
    const Centreline line{{network.nodes[from].at, width}, {network.nodes[to].at, width}};
    network.edges.push_back({from, to, line, lengthOf(line), width, true});
}

void addAll(Network& network, std::vector<Gap> gaps)
{
    std::ranges::stable_sort(gaps, std::greater(), [](const Gap& gap) { return gap.to.point; });
    for (const Gap& gap : gaps)
        addGap(network, gap.from, nodeAt(network, gap.to), gap.width);
}

/// The point that `costOf` finds cheapest, if it allows any.
template <class CostOf>
std::optional<EdgePoint> cheapestPoint(const Network& network, float most, const CostOf& costOf)
{
    std::optional<EdgePoint> best;
    for (int index = 0; index < std::ssize(network.edges); ++index) {
        const Edge& edge = network.edges[index];
        for (int point = 0; !edge.gap && point < std::ssize(edge.line); ++point) {
            if (const float cost = costOf(edge, edge.line[point].at); cost < most) {
                most = cost;
                best = {index, point};
            }
        }
    }
    return best;
}

struct LargeComponents {
    LargeComponents(const Network& network, float leafSize, const std::function<bool(const Edge&)>& counts)
        : sets(network.nodes.size())
    {
        for (const Edge& edge : network.edges)
            if (counts(edge))
                sets.join(edge.from, edge.to);
        for (const Edge& edge : network.edges)
            if (counts(edge) && !edge.gap)
                lengths[sets.rootOf(edge.from)] += edge.length;
        std::erase_if(lengths,
                      [&](const auto& component) { return component.second < detached.leastLength * leafSize; });
    }

    DisjointSets sets;
    std::map<int, float> lengths; ///< By each component's root.
};

/// Where primaries meet, the blade is thick and folded, and masks often have a hole.
void connectPrimaries(Network& network, int root, float leafSize)
{
    // Fine veins may join what is apart at the hub, by a long way round.
    const float wide = atBase.leastPrimaryWidth * widthQuantile(network, atBase.primaryQuantile);
    LargeComponents components(network, leafSize, [=](const Edge& edge) { return !edge.gap && edge.width >= wide; });
    const cv::Point2f base = network.nodes[root].at;
    const float reach = atBase.primaryReachOfLeaf * leafSize;
    std::vector<Gap> gaps;
    for (const auto& [component, length] : components.lengths) {
        const auto target = cheapestPoint(network, std::min(reach, length / atBase.primaryReachDivisor),
                                          [&, own = component](const Edge& edge, cv::Point2f at) {
                                              return edge.width >= wide && components.sets.rootOf(edge.from) == own
                                                         ? lengthOf(at - base)
                                                         : reach;
                                          });
        if (target)
            gaps.push_back({root, *target, network.edges[target->edge].width});
    }
    addAll(network, gaps);
}

/// A tear or a stain can part whole branches from the base by more than a gap from an end would reach.
void connectLargeComponents(Network& network, int root, float leafSize)
{
    LargeComponents large(network, leafSize, [](const Edge&) { return true; });
    DisjointSets& components = large.sets;
    const std::map<int, float>& lengths = large.lengths;
    const cv::Point2f base = network.nodes[root].at;
    const std::vector<EndPoint> allEnds = endPointsOf(network, leafSize);
    std::vector<Gap> gaps;
    for (const auto& [component, length] : lengths) {
        if (component == components.rootOf(root))
            continue;
        // Its proximal end is the one that is nearest the base, points at it and is wide.
        std::vector<EndPoint> ends = allEnds;
        std::erase_if(ends, [&, own = component](const EndPoint& end) { return components.rootOf(end.node) != own; });
        if (ends.empty())
            continue;
        const EndPoint proximal = std::ranges::min(ends, {}, [&](const EndPoint& end) {
            const cv::Point2f step = base - network.nodes[end.node].at;
            return (lengthOf(step) + leafSize * detached.distanceOffset) *
                   (detached.endCost - directionOf(step).dot(end.onward)) / network.edges[end.edge].width;
        });
        const cv::Point2f from = network.nodes[proximal.node].at;
        const float width = network.edges[proximal.edge].width;
        const auto costOf = [&](cv::Point2f to) {
            return lengthOf(to - from) *
                   (detached.gapCost - detached.gapCosineWeight * directionOf(to - from).dot(proximal.onward));
        };
        const float reach = std::min(length, detached.reachOfLeaf * leafSize);
        const auto target = cheapestPoint(
            network, std::min(reach, costOf(base)), [&, own = component](const Edge& edge, cv::Point2f at) {
                const bool isConnected =
                    components.rootOf(edge.from) != own && (lengths.contains(components.rootOf(edge.from)) ||
                                                            components.rootOf(edge.from) == components.rootOf(root));
                return isConnected && lengthOf(at - base) < lengthOf(from - base)
                           ? costOf(at) * std::max(1.F, width / edge.width)
                           : reach;
            });
        if (target)
            gaps.push_back({proximal.node, *target, width});
        else if (costOf(base) < reach)
            addGap(network, root, proximal.node, width);
    }
    addAll(network, gaps);
}

} // namespace

void addGaps(Network& network, float leafSize, const JobContext& job)
{
    const std::vector<EndPoint> ends = endPointsOf(network, leafSize);
    const PointGrid<EdgePoint> grid = gridOf(network);
    std::vector<std::optional<Gap>> gaps(ends.size());
    parallelForBatches(ends.size(), 64, job, [&](size_t i) { gaps[i] = gapFrom(ends[i], network, grid, leafSize); });
    std::vector<Gap> found;
    for (const std::optional<Gap>& gap : gaps)
        if (gap)
            found.push_back(*gap);
    addAll(network, found);
}

int addBase(Network& network, cv::Point2f base, float leafSize)
{
    const float wide = widthQuantile(network, atBase.wideQuantile);
    // A wide vein a little further off is the likelier.
    const EdgePoint nearest =
        cheapestPoint(network, std::numeric_limits<float>::max(), [&](const Edge& edge, cv::Point2f at) {
            return (lengthOf(at - base) + wide) / edge.width;
        }).value();
    const float width = network.edges[nearest.edge].width;
    const std::vector<EndPoint> ends = endPointsOf(network, leafSize);
    const int root = static_cast<int>(network.nodes.size());
    network.nodes.push_back({base, width / 2});
    for (const EndPoint& end : ends) {
        const Edge& edge = network.edges[end.edge];
        const cv::Point2f step = base - network.nodes[end.node].at;
        if (lengthOf(step) < std::min(atBase.reachOfLeaf * leafSize,
                                      atBase.reachOfEdge * edge.length + atBase.stubReachInWidths * edge.width) &&
            angleBetween(step, end.onward) < atBase.mostAngle && edge.width >= wide * atBase.leastWidth)
            addGap(network, root, end.node, edge.width);
    }
    addGap(network, root, nodeAt(network, nearest), width);
    connectPrimaries(network, root, leafSize);
    connectLargeComponents(network, root, leafSize);
    return root;
}

} // namespace nervure
