#include "core/hierarchy/whole_vein.h"

#include "core/base/statistics.h"

#include <algorithm>
#include <optional>

namespace nervure {
namespace {

/// When two edges at a junction are one vein.
struct PairingLimits {
    float headingInWidths = 4.8F;  ///< The stretch over which a heading is taken.
    float leastHeading = 8;        ///< In pixels, for a mask of bare lines.
    float mostTurn = 50;           ///< In degrees. The edges of an even three-way junction turn by 60.
    float mostDoublings = 1.3F;    ///< Of the width, which is a factor of 2.5. More is a change of order.
    float degreesPerGap = 100;     ///< So that a gap is paired only with what no edge continues.
    float degreesPerDoubling = 30; ///< What a change of width costs against a turn.
};
constexpr PairingLimits limits;

/// For each half-edge out of a node, the one that continues it backwards.
std::vector<std::optional<HalfEdge>> partnersOf(const Network& network, const OutEdges& outEdges,
                                                const std::vector<bool>& taken)
{
    struct Pair {
        float misfit;
        HalfEdge a;
        HalfEdge b;
    };
    std::vector<std::optional<HalfEdge>> partners(2 * network.edges.size());
    std::vector<std::pair<HalfEdge, cv::Point2f>> headings;
    std::vector<Pair> pairs;
    for (int node = 0; node < std::ssize(network.nodes); ++node) {
        headings.clear();
        pairs.clear();
        for (const HalfEdge halfEdge : outEdges.of(node)) {
            if (taken[halfEdge.edge])
                continue;
            const cv::Point2f heading = network.headingOf(
                halfEdge, std::max(limits.headingInWidths * network.edges[halfEdge.edge].width, limits.leastHeading));
            for (const auto& [other, itsHeading] : headings) {
                const float turn = angleBetween(heading, -itsHeading);
                const float doublings =
                    std::abs(std::log2(network.edges[halfEdge.edge].width / network.edges[other.edge].width));
                const int gaps = (network.edges[halfEdge.edge].gap ? 1 : 0) + (network.edges[other.edge].gap ? 1 : 0);
                if ((gaps == 0 && network.nodes[node].kind == NodeKind::Joint) ||
                    (turn < limits.mostTurn && doublings < limits.mostDoublings))
                    pairs.push_back(
                        {turn + limits.degreesPerDoubling * doublings + limits.degreesPerGap * static_cast<float>(gaps),
                         halfEdge, other});
            }
            headings.emplace_back(halfEdge, heading);
        }
        std::ranges::stable_sort(pairs, {}, &Pair::misfit);
        for (const auto& [misfit, a, b] : pairs) {
            if (!partners[a.index()] && !partners[b.index()]) {
                partners[a.index()] = b;
                partners[b.index()] = a;
            }
        }
    }
    return partners;
}

void turnAround(std::vector<HalfEdge>& halfEdges)
{
    std::ranges::reverse(halfEdges);
    std::ranges::transform(halfEdges, halfEdges.begin(), &HalfEdge::twin);
}

} // namespace

WholeVein WholeVein::of(const Network& network, std::vector<HalfEdge> halfEdges, int parent, const VeinRole& role)
{
    WholeVein vein{role, std::move(halfEdges), parent};
    Mean width;
    Mean marginal;
    for (const HalfEdge halfEdge : vein.halfEdges) {
        const Edge& edge = network.edges[halfEdge.edge];
        const Centreline line = network.lineOf(halfEdge);
        vein.line.insert(vein.line.end(), line.begin() + (vein.line.empty() ? 0 : 1), line.end());
        vein.length += edge.length;
        marginal.add(edge.marginal ? 1 : 0, edge.length);
        vein.gapLength += edge.gap ? edge.length : 0;
        for (size_t i = 1; !edge.gap && i < line.size(); ++i)
            width.add((line[i].width + line[i - 1].width) / 2, lengthOf(line[i].at - line[i - 1].at));
    }
    vein.marginal = marginal.value() > 0.5;
    vein.width = width.empty() ? vein.line.front().width : static_cast<float>(width.value());
    return vein;
}

float WholeVein::widthBetween(float from, float to) const
{
    Mean mean;
    float along = 0;
    for (size_t i = 1; i < line.size() && along < to; ++i) {
        const float next = along + lengthOf(line[i].at - line[i - 1].at);
        mean.add((line[i].width + line[i - 1].width) / 2, std::max(0.F, std::min(next, to) - std::max(along, from)));
        along = next;
    }
    return mean.empty() ? width : static_cast<float>(mean.value());
}

cv::Point2f WholeVein::directionBetween(float from, float to) const
{
    return directionOf(placeAlong(line, to) - placeAlong(line, from));
}

WholeVein reversed(const WholeVein& vein, const Network& network)
{
    std::vector<HalfEdge> halfEdges = vein.halfEdges;
    turnAround(halfEdges);
    return WholeVein::of(network, std::move(halfEdges), vein.parent, vein);
}

std::vector<int> veinOfEachEdge(const Network& network, const std::vector<WholeVein>& veins)
{
    std::vector<int> owners(network.edges.size(), -1);
    for (int index = 0; index < std::ssize(veins); ++index)
        for (const HalfEdge halfEdge : veins[index].halfEdges)
            owners[halfEdge.edge] = index;
    return owners;
}

void addVeinsByPairing(const Network& network, std::vector<WholeVein>& veins)
{
    std::vector<int> owners = veinOfEachEdge(network, veins);
    std::vector<bool> taken(owners.size());
    for (size_t edge = 0; edge < taken.size(); ++edge)
        taken[edge] = owners[edge] >= 0;
    const OutEdges outEdges(network);
    const auto partners = partnersOf(network, outEdges, taken);
    const auto first = std::ssize(veins);
    for (int edge = 0; edge < std::ssize(taken); ++edge) {
        if (taken[edge] || network.edges[edge].gap)
            continue;
        taken[edge] = true;
        std::vector<HalfEdge> halfEdges{{edge}};
        for (int end = 0; end < 2; ++end) {
            turnAround(halfEdges);
            for (auto next = partners[halfEdges.back().twin().index()]; next && !taken[next->edge];
                 next = partners[next->twin().index()]) {
                taken[next->edge] = true;
                halfEdges.push_back(*next);
            }
            while (network.edges[halfEdges.back().edge].gap)
                halfEdges.pop_back();
        }
        // The end that joins the wider vein.
        if (network.nodes[network.endOf(halfEdges.back())].radius >
            network.nodes[network.startOf(halfEdges.front())].radius)
            turnAround(halfEdges);
        veins.push_back(WholeVein::of(network, std::move(halfEdges)));
    }
    std::stable_sort(veins.begin() + first, veins.end(),
                     [](const WholeVein& a, const WholeVein& b) { return a.width > b.width; });
    owners = veinOfEachEdge(network, veins);
    for (auto index = static_cast<int>(first); index < std::ssize(veins); ++index) {
        WholeVein& vein = veins[index];
        for (const HalfEdge halfEdge : outEdges.of(network.startOf(vein.halfEdges.front())))
            if (const int other = owners[halfEdge.edge]; other >= 0 && other < (vein.parent < 0 ? index : vein.parent))
                vein.parent = other;
    }
}

} // namespace nervure
