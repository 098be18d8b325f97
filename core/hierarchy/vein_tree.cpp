#include "core/hierarchy/vein_tree.h"

#include <algorithm>
#include <deque>
#include <queue>

namespace nervure {
namespace {

/// What a route from the base costs, for each pixel of a wide, straight vein.
struct RouteLimits {
    float spanInWidths = 4;       ///< The stretch over which a direction is judged.
    float leastSpan = 0.03F;      ///< Of the leaf's size, since thin veins wander.
    float mostSpanInWidths = 15;  ///< But the finest veins turn within that.
    float narrownessPower = 1.2F; ///< Of the main width over an edge's, so that routes keep to wide veins.
    float doubtfulCost = 3;       ///< For each pixel of a gap, or of the margin, which may be no vein.
    float turnCost = 3;           ///< For each pixel of the span after a right angle.
};
constexpr RouteLimits routes;

/// Which branch a vein goes on along.
struct ContinuationLimits {
    float widthPower = 1.5F;        ///< Of the width, in a vein's strength. Wide outweighs long.
    float sideBranchShare = 0.5F;   ///< Of its branches' strength: a vein that feeds many is the stronger.
    float leastFitAfterGap = 0.02F; ///< Of 1. A gap is there only for the vein beyond it, however that turns.
    float lookAheadInSpans = 1.5F;  ///< How much of a branch is seen, so that a kink does not decide.
    float mostTurn = 60;            ///< In degrees. A sharper branch is another vein.
    float leastWidth = 0.35F;       ///< Of the vein's width so far. A finer branch is another vein.
    float longSpan = 0.3F;          ///< Of the leaf's size: the stretch of that width, if less than lately.
    float turnScale = 35;           ///< Degrees of turn at which the fit falls to 1/e.
    float radialScale = 80;         ///< The same for degrees off the line from the base.
    float startInSpans = 1.2F;      ///< A vein this short has no direction to keep yet.
    float switchStrength = 3;       ///< It then turns for a branch that is this many times stronger.
};
constexpr ContinuationLimits limits;

/// An edge as part of the tree. The list has the base first, and each branch after the one that feeds it.
struct Branch {
    HalfEdge halfEdge;
    int upstream = -1;
    cv::Point2f heading; ///< Of the route lately, at the branch's end.
    float width = 0;     ///< The same.
    float longWidth = 0; ///< Over a longer stretch, which a swelling hardly changes.
    int next = -1;       ///< The branch that continues it.
    float strength = 0;  ///< Of the vein from here on.
    std::vector<int> children;
};

class VeinTree {
public:
    VeinTree(const Network& network, float leafSize)
        : m_network(network), m_size(leafSize), m_wide(mainWidthOf(network))
    {
    }

    void grow(int base, const JobContext& job)
    {
        struct Candidate {
            float cost;
            HalfEdge halfEdge;
            int upstream;
            bool operator<(const Candidate& other) const
            {
                return std::tie(cost, halfEdge.edge, halfEdge.backwards, upstream) >
                       std::tie(other.cost, other.halfEdge.edge, other.halfEdge.backwards, other.upstream);
            }
        };
        const OutEdges outEdges(m_network);
        std::vector<bool> taken(m_network.edges.size());
        std::priority_queue<Candidate> frontier;
        m_branches.resize(1);
        m_base = m_network.nodes[base].at;
        for (const HalfEdge halfEdge : outEdges.of(base))
            frontier.push({costOf(halfEdge, m_branches.front()), halfEdge, 0});
        while (!frontier.empty()) {
            job.throwIfCancelled();
            const auto [cost, halfEdge, upstream] = frontier.top();
            frontier.pop();
            if (taken[halfEdge.edge])
                continue;
            taken[halfEdge.edge] = true;
            const int index = static_cast<int>(m_branches.size());
            m_branches[upstream].children.push_back(index);
            m_branches.push_back(branchOf(halfEdge, upstream));
            for (const HalfEdge onward : outEdges.of(m_network.endOf(halfEdge)))
                if (!taken[onward.edge])
                    frontier.push({cost + costOf(onward, m_branches.back()), onward, index});
        }
    }

    void chooseContinuations()
    {
        for (size_t index = m_branches.size() - 1; index > 0; --index) {
            Branch& branch = m_branches[index];
            const Edge& edge = m_network.edges[branch.halfEdge.edge];
            const float leastFit = edge.gap ? limits.leastFitAfterGap : 0;
            for (const int child : branch.children) {
                if (const float strength = m_branches[child].strength * std::max(leastFit, fitOf(branch, child));
                    strength > branch.strength) {
                    branch.strength = strength;
                    branch.next = child;
                }
            }
            for (const int child : branch.children)
                branch.strength +=
                    branch.next >= 0 && child != branch.next ? limits.sideBranchShare * m_branches[child].strength : 0;
            branch.strength += edge.gap ? 0 : edge.length * std::pow(std::min(edge.width, m_wide), limits.widthPower);
        }
    }

    std::vector<WholeVein> veins() const
    {
        std::vector<WholeVein> veins;
        std::deque<std::pair<int, int>> starts;
        const auto enqueueChildren = [&](int index, int next, int parent) {
            std::vector<int> children = m_branches[index].children;
            std::ranges::stable_sort(children, std::greater(), [&](int child) { return m_branches[child].strength; });
            for (const int child : children)
                if (child != next && m_branches[child].strength > 0)
                    starts.emplace_back(child, parent);
        };
        enqueueChildren(0, -1, -1);
        for (; !starts.empty(); starts.pop_front()) {
            const auto [start, parent] = starts.front();
            std::vector<HalfEdge> halfEdges;
            float length = 0;
            for (int index = start; index >= 0;) {
                halfEdges.push_back(m_branches[index].halfEdge);
                length += m_network.edges[halfEdges.back().edge].length;
                const int next = nextAfter(m_branches[index], length);
                enqueueChildren(std::exchange(index, next), next, static_cast<int>(veins.size()));
            }
            veins.push_back(WholeVein::of(m_network, std::move(halfEdges), parent));
        }
        return veins;
    }

private:
    /// The distance over which a direction is judged.
    float spanFor(float width) const
    {
        return std::min(std::max(routes.spanInWidths * width, routes.leastSpan * m_size),
                        routes.mostSpanInWidths * width);
    }

    /// A vein that has hardly left its parent has no direction to keep yet, so it may turn for a far stronger branch.
    int nextAfter(const Branch& branch, float lengthSoFar) const
    {
        const auto strengthOf = [&](int index) { return index < 0 ? 0 : m_branches[index].strength; };
        if (branch.children.empty() ||
            lengthSoFar > limits.startInSpans * spanFor(m_network.edges[branch.halfEdge.edge].width))
            return branch.next;
        const int strongest = std::ranges::max(branch.children, {}, strengthOf);
        return strengthOf(strongest) > limits.switchStrength * strengthOf(branch.next) ? strongest : branch.next;
    }

    Branch branchOf(HalfEdge halfEdge, int upstream) const
    {
        const Edge& edge = m_network.edges[halfEdge.edge];
        const Branch& before = m_branches[upstream];
        const float span = spanFor(edge.width);
        const float share = before.width == 0 ? 1 : std::min(1.F, edge.length / span);
        const cv::Point2f heading = -m_network.headingOf(halfEdge.twin(), span);
        if (lengthOf(m_network.nodes[m_network.endOf(halfEdge)].at - m_base) < basalZone * m_size)
            return {halfEdge, upstream};
        return {halfEdge, upstream, directionOf(share * heading + (1 - share) * before.heading),
                share * edge.width + (1 - share) * before.width,
                std::lerp(before.longWidth, edge.width,
                          before.width == 0 ? 1 : std::min(1.F, edge.length / (limits.longSpan * m_size)))};
    }

    float costOf(HalfEdge halfEdge, const Branch& upstream) const
    {
        const Edge& edge = m_network.edges[halfEdge.edge];
        const float span = spanFor(edge.width);
        const float turn = angleBetween(upstream.heading, m_network.headingOf(halfEdge, span)) / 90;
        const float narrowness = std::pow(std::max(1.F, m_wide / edge.width), routes.narrownessPower);
        return narrowness * (edge.length * (edge.gap || edge.marginal ? routes.doubtfulCost : 1.F) +
                             routes.turnCost * turn * turn * std::min(edge.length, span));
    }

    /// From 1 for a child that carries straight on to 0 for one that is another vein.
    float fitOf(const Branch& branch, int child) const
    {
        if (branch.width == 0)
            return 1;
        const cv::Point2f from = m_network.nodes[m_network.endOf(branch.halfEdge)].at;
        float remaining = limits.lookAheadInSpans * spanFor(branch.width);
        cv::Point2f to;
        float widths = 0;
        float length = 0;
        for (int index = child; index >= 0 && remaining > 0; index = m_branches[index].next) {
            const HalfEdge halfEdge = m_branches[index].halfEdge;
            const Edge& edge = m_network.edges[halfEdge.edge];
            const float part = std::min(remaining, edge.length);
            to = m_network.placeOn(halfEdge, part);
            widths += part * edge.width;
            length += part;
            remaining -= edge.length;
        }
        const float turn = angleBetween(branch.heading, to - from);
        if (turn > limits.mostTurn || widths < limits.leastWidth * std::min(branch.width, branch.longWidth) * length)
            return 0;
        const float offRadial = angleBetween(from - m_base, to - from);
        return std::exp(-turn * turn / (limits.turnScale * limits.turnScale) -
                        offRadial * offRadial / (limits.radialScale * limits.radialScale));
    }

    const Network& m_network;
    float m_size;
    float m_wide;
    cv::Point2f m_base;
    std::vector<Branch> m_branches;
};

} // namespace

std::vector<WholeVein> veinsFrom(const Network& network, int base, float leafSize, const JobContext& job)
{
    VeinTree tree(network, leafSize);
    tree.grow(base, job);
    tree.chooseContinuations();
    return tree.veins();
}

} // namespace nervure
