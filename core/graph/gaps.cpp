#include "core/graph/gaps.h"

#include "core/base/disjoint_sets.h"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

namespace nervure {
namespace {

struct Landing {
    int edge;
    int point;
};

struct Gap {
    int from;
    Landing to;
    float width;
};

struct LooseEnd {
    int node;
    int edge;
    cv::Point2f onward;
};

std::vector<LooseEnd> looseEndsOf(const Network& network, float leafSize)
{
    std::vector<LooseEnd> ends;
    for (int index = 0; index < std::ssize(network.edges); ++index) {
        const Edge& edge = network.edges[index];
        for (const Way way : {Way{index, false}, Way{index, true}}) {
            const NodeKind kind = network.nodes[network.startOf(way)].kind;
            if (!edge.gap && (kind == NodeKind::FreeEnd || kind == NodeKind::CutEnd))
                ends.push_back(
                    {network.startOf(way), index, -network.headingOf(way, std::max(4 * edge.width, 0.04F * leafSize))});
        }
    }
    return ends;
}

/// The points of the edges, by square.
class PointGrid {
public:
    PointGrid(const Network& network, float side) : m_side(side)
    {
        for (const Edge& edge : network.edges)
            for (const VeinPoint& point : edge.line)
                m_box |= cv::Rect(squareOf(point.at), cv::Size(1, 1));
        m_squares.resize(m_box.area());
        for (int edge = 0; edge < std::ssize(network.edges); ++edge)
            for (int point = 0; const VeinPoint& each : network.edges[edge].line)
                m_squares[indexOf(squareOf(each.at))].push_back({edge, point++});
    }

    template <class Visit>
    void forEachNear(cv::Point2f place, float reach, const Visit& visit) const
    {
        const cv::Point2f corner(reach, reach);
        const cv::Rect near = cv::Rect(squareOf(place - corner), squareOf(place + corner) + cv::Point(1, 1)) & m_box;
        for (int y = near.y; y < near.br().y; ++y)
            for (int x = near.x; x < near.br().x; ++x)
                std::ranges::for_each(m_squares[indexOf({x, y})], visit);
    }

private:
    cv::Point squareOf(cv::Point2f place) const { return {cvFloor(place.x / m_side), cvFloor(place.y / m_side)}; }
    int indexOf(cv::Point square) const { return (square.y - m_box.y) * m_box.width + square.x - m_box.x; }

    float m_side;
    cv::Rect m_box;
    std::vector<std::vector<Landing>> m_squares;
};

std::optional<Gap> gapFrom(const LooseEnd& end, const Network& network, const PointGrid& grid, float leafSize)
{
    const Edge& own = network.edges[end.edge];
    const cv::Point2f from = network.nodes[end.node].at;
    // A short stub says little about where it is heading.
    const float reach = std::min({0.14F * leafSize, 1.2F * own.length + 3 * own.width, 25 * own.width});
    float least = reach;
    std::optional<Gap> best;
    grid.forEachNear(from, reach, [&](const Landing& landing) {
        const VeinPoint& point = network.edges[landing.edge].line[landing.point];
        const float ahead = (point.at - from).dot(end.onward);
        const auto aside = static_cast<float>(std::abs((point.at - from).cross(end.onward)));
        if (landing.edge == end.edge || ahead <= 0 || aside > 0.6F * ahead + own.width ||
            point.width < 0.5F * own.width)
            return;
        const NodeKind kind = landing.point == 0 ? network.nodes[network.edges[landing.edge].from].kind
                              : &point == &network.edges[landing.edge].line.back()
                                  ? network.nodes[network.edges[landing.edge].to].kind
                                  : NodeKind::Joint;
        const float cost = (ahead - point.width / 2 + 2 * aside) * (kind == NodeKind::FreeEnd ? 0.6F : 1);
        if (cost < least) {
            least = cost;
            best = {end.node, landing, std::min(own.width, point.width)};
        }
    });
    return best;
}

/// The node at a point of an edge. The edge keeps the part before it, so earlier points can still be split.
int nodeAt(Network& network, Landing landing)
{
    Edge& edge = network.edges[landing.edge];
    if (landing.point == 0 || landing.point + 1 == std::ssize(edge.line))
        return landing.point == 0 ? edge.from : edge.to;
    const int node = static_cast<int>(network.nodes.size());
    network.nodes.push_back({edge.line[landing.point].at, edge.line[landing.point].width / 2});
    Edge rest{node, edge.to, {edge.line.begin() + landing.point, edge.line.end()}, 0, edge.width, false, edge.marginal};
    rest.length = lengthOf(rest.line);
    edge.to = node;
    edge.line.resize(landing.point + 1);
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
std::optional<Landing> cheapestPoint(const Network& network, float most, const CostOf& costOf)
{
    std::optional<Landing> best;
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

struct LargePieces {
    LargePieces(const Network& network, float leafSize, const std::function<bool(const Edge&)>& counts)
        : sets(network.nodes.size())
    {
        for (const Edge& edge : network.edges)
            if (counts(edge))
                sets.join(edge.from, edge.to);
        for (const Edge& edge : network.edges)
            if (counts(edge) && !edge.gap)
                lengths[sets.rootOf(edge.from)] += edge.length;
        std::erase_if(lengths, [&](const auto& piece) { return piece.second < 0.2F * leafSize; });
    }

    DisjointSets sets;
    std::map<int, float> lengths; ///< By each piece's root.
};

/// Where primaries meet, the blade is thick and folded, and masks often have a hole.
void tieInAtHub(Network& network, int root, float leafSize)
{
    // Fine veins may join what is apart at the hub, by a long way round.
    const float wide = 0.55F * widthQuantile(network, 0.95);
    LargePieces pieces(network, leafSize, [=](const Edge& edge) { return !edge.gap && edge.width >= wide; });
    const cv::Point2f base = network.nodes[root].at;
    const float reach = 0.12F * leafSize;
    std::vector<Gap> gaps;
    for (const auto& [piece, length] : pieces.lengths) {
        const auto landing =
            cheapestPoint(network, std::min(reach, length / 6), [&, own = piece](const Edge& edge, cv::Point2f at) {
                return edge.width >= wide && pieces.sets.rootOf(edge.from) == own ? lengthOf(at - base) : reach;
            });
        if (landing)
            gaps.push_back({root, *landing, network.edges[landing->edge].width});
    }
    addAll(network, gaps);
}

/// A tear or a stain can part whole limbs from the base by more than a loose end would reach.
void tieInLargePieces(Network& network, int root, float leafSize)
{
    LargePieces large(network, leafSize, [](const Edge&) { return true; });
    DisjointSets& pieces = large.sets;
    const std::map<int, float>& lengths = large.lengths;
    const cv::Point2f base = network.nodes[root].at;
    const std::vector<LooseEnd> allEnds = looseEndsOf(network, leafSize);
    std::vector<Gap> gaps;
    for (const auto& [piece, length] : lengths) {
        if (piece == pieces.rootOf(root))
            continue;
        // Its foot is the end that is nearest the base, points at it and is wide.
        std::vector<LooseEnd> ends = allEnds;
        std::erase_if(ends, [&, own = piece](const LooseEnd& end) { return pieces.rootOf(end.node) != own; });
        if (ends.empty())
            continue;
        const LooseEnd foot = std::ranges::min(ends, {}, [&](const LooseEnd& end) {
            const cv::Point2f step = base - network.nodes[end.node].at;
            return (lengthOf(step) + leafSize / 4) * (2 - directionOf(step).dot(end.onward)) /
                   network.edges[end.edge].width;
        });
        const cv::Point2f from = network.nodes[foot.node].at;
        const float width = network.edges[foot.edge].width;
        const auto costOf = [&](cv::Point2f to) {
            return lengthOf(to - from) * (3 - 2 * directionOf(to - from).dot(foot.onward));
        };
        const float reach = std::min(length, 0.5F * leafSize);
        const auto landing =
            cheapestPoint(network, std::min(reach, costOf(base)), [&, own = piece](const Edge& edge, cv::Point2f at) {
                const bool feeds = pieces.rootOf(edge.from) != own && (lengths.contains(pieces.rootOf(edge.from)) ||
                                                                       pieces.rootOf(edge.from) == pieces.rootOf(root));
                return feeds && lengthOf(at - base) < lengthOf(from - base)
                           ? costOf(at) * std::max(1.F, width / edge.width)
                           : reach;
            });
        if (landing)
            gaps.push_back({foot.node, *landing, width});
        else if (costOf(base) < reach)
            addGap(network, root, foot.node, width);
    }
    addAll(network, gaps);
}

} // namespace

void addGaps(Network& network, float leafSize, const JobContext& job)
{
    const std::vector<LooseEnd> ends = looseEndsOf(network, leafSize);
    const PointGrid grid(network, std::max(16.F, 6 * widthQuantile(network, 0.5)));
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
    const float wide = widthQuantile(network, 0.9);
    // A wide vein a little further off is the likelier.
    const Landing nearest =
        cheapestPoint(network, std::numeric_limits<float>::max(), [&](const Edge& edge, cv::Point2f at) {
            return (lengthOf(at - base) + wide) / edge.width;
        }).value();
    const float width = network.edges[nearest.edge].width;
    const std::vector<LooseEnd> ends = looseEndsOf(network, leafSize);
    const int root = static_cast<int>(network.nodes.size());
    network.nodes.push_back({base, width / 2});
    for (const LooseEnd& end : ends) {
        const Edge& edge = network.edges[end.edge];
        const cv::Point2f step = base - network.nodes[end.node].at;
        if (lengthOf(step) < std::min(0.3F * leafSize, 2 * edge.length + 4 * edge.width) &&
            angleBetween(step, end.onward) < 20 && edge.width >= wide / 2)
            addGap(network, root, end.node, edge.width);
    }
    addGap(network, root, nodeAt(network, nearest), width);
    tieInAtHub(network, root, leafSize);
    tieInLargePieces(network, root, leafSize);
    return root;
}

} // namespace nervure
