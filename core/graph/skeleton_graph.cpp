#include "core/graph/skeleton_graph.h"

#include "core/base/disjoint_sets.h"
#include "core/base/statistics.h"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>

namespace nervure {
namespace {

/// When a branch of the skeleton is an artefact of thinning.
struct PruningLimits {
    size_t chordPixels = 5;       ///< Lengths are summed over chords this long, which span the grid's steps.
    float spurInRadii = 2;        ///< Of its parent: one radius is inside it, and one is a bump on it.
    float spurPixels = 1.5F;      ///< Added to that, for the ragged edges of thin veins.
    float veinletInWidths = 1.5F; ///< Of the median vein: the least by which a veinlet stands out from its parent.
    float cutInRadii = 0.5F;      ///< In place of `spurInRadii`, for a vein that goes on beyond the edge.
    float leastCutWidth = 0.6F;   ///< Of its parent's. A spur into a corner of the cut has half, at its middle.
    float overlapPixels = 0.25F;  ///< Added to a branch's radius, so that those that just touch count.
};
constexpr PruningLimits limits;

using Branch = SkeletonGraph::Branch;

/// By chords of a few pixels, which is the same at any angle.
float roughLength(const Branch& branch)
{
    float length = 0;
    for (size_t i = 0; i + 1 < branch.pixels.size(); i += limits.chordPixels)
        length +=
            lengthOf(branch.pixels[std::min(i + limits.chordPixels, branch.pixels.size() - 1)] - branch.pixels[i]);
    return length;
}

SkeletonGraph graphOfChains(std::vector<Chain> chains, const DistanceTransform& inVeins)
{
    SkeletonGraph graph;
    std::unordered_map<int64_t, int> nodeByPixel(chains.size());
    const auto nodeAt = [&](cv::Point pixel) {
        const auto [entry, added] = nodeByPixel.try_emplace(int64_t{pixel.y} << 32 | pixel.x, graph.nodes.size());
        if (added)
            graph.nodes.push_back({pixel, inVeins.at(pixel) - 0.5F});
        return entry->second;
    };
    for (Chain& chain : chains)
        graph.branches.push_back({nodeAt(chain.pixels.front()), nodeAt(chain.pixels.back()), std::move(chain.pixels)});
    return graph;
}

/// Makes one branch of those that meet with no third.
void joinBranches(SkeletonGraph& graph)
{
    const std::vector<int> degrees = graph.degrees();
    std::vector<std::array<int, 2>> pairs(graph.nodes.size(), {-1, -1});
    for (int index = 0; index < std::ssize(graph.branches); ++index)
        for (const int node : {graph.branches[index].from, graph.branches[index].to})
            pairs[node][pairs[node][0] < 0 ? 0 : 1] = index;
    const auto turn = [](Branch& branch) {
        std::swap(branch.from, branch.to);
        std::ranges::reverse(branch.clockwise);
        std::ranges::reverse(branch.pixels);
    };
    const auto extend = [&](Branch& branch) {
        while (degrees[branch.to] == 2 && branch.to != branch.from) {
            const auto [first, second] = pairs[branch.to];
            Branch next = std::exchange(graph.branches[graph.branches[first].pixels.empty() ? second : first], {});
            if (next.from != branch.to)
                turn(next);
            branch.pixels.insert(branch.pixels.end(), next.pixels.begin() + 1, next.pixels.end());
            branch.to = next.to;
            branch.clockwise[1] = next.clockwise[1];
        }
    };
    std::vector<Branch> joined;
    for (Branch& first : graph.branches) {
        if (first.pixels.empty())
            continue;
        Branch branch = std::exchange(first, {});
        extend(branch);
        turn(branch);
        extend(branch);
        joined.push_back(std::move(branch));
    }
    graph.branches = std::move(joined);
}

float middleRadiusOf(const Branch& branch, const DistanceTransform& inVeins)
{
    return inVeins.at(branch.pixels[branch.pixels.size() / 2]) - 0.5F;
}

/// A spur stands out from its parent by less than the parent's own radius, or by little against the usual vein.
/// A piece on its own is held to its width.
void pruneSpurs(SkeletonGraph& graph, const DistanceTransform& inVeins, const std::function<bool(const Node&)>& isCut,
                float leastVeinlet)
{
    const std::vector<int> degrees = graph.degrees();
    std::vector<Weighted> radii;
    radii.reserve(graph.branches.size());
    for (const Branch& branch : graph.branches)
        radii.push_back({middleRadiusOf(branch, inVeins), static_cast<double>(branch.pixels.size())});
    if (leastVeinlet == 0)
        leastVeinlet = static_cast<float>(limits.veinletInWidths * 2 * quantileOf(std::move(radii), 0.5));
    std::erase_if(graph.branches, [&](const Branch& branch) {
        const auto [tip, root] =
            std::ranges::minmax(branch.from, branch.to, {}, [&](int node) { return degrees[node]; });
        if (degrees[tip] != 1)
            return false;
        const float radius = std::max(graph.nodes[tip].radius, graph.nodes[root].radius);
        const float length = roughLength(branch);
        if (degrees[root] > 1 && middleRadiusOf(branch, inVeins) > limits.leastCutWidth * radius &&
            isCut(graph.nodes[tip]))
            return length < limits.cutInRadii * radius + limits.spurPixels;
        return length < limits.spurInRadii * radius + limits.spurPixels ||
               length + graph.nodes[tip].radius - graph.nodes[root].radius < leastVeinlet;
    });
    joinBranches(graph);
}

/// The clockwise order of the branches around each node, which it keeps while nodes are merged. A node starts as a
/// ring of slots, one for each of its pixel's neighbours.
class RotationSystem {
public:
    explicit RotationSystem(size_t nodes) : m_next(neighbours * nodes)
    {
        for (int slot = 0; slot < std::ssize(m_next); ++slot)
            m_next[slot] = slot - slot % neighbours + (slot + 1) % neighbours;
    }

    /// Splices the rings at the two ends of a branch, which must not be one ring already.
    void contract(const Branch& branch)
    {
        const auto [from, to] = slotsOf(branch);
        std::swap(m_next[from], m_next[to]);
    }

    /// The branches must still have the nodes that they began with.
    void number(std::vector<Branch>& branches) &&
    {
        // Each slot's link gives way to its place in the ring. Those are negative, to tell them from links.
        for (int first = 0; first < std::ssize(m_next); first += neighbours)
            for (int slot = first, place = -1; m_next[slot] >= 0; --place)
                slot = std::exchange(m_next[slot], place);
        for (Branch& branch : branches) {
            const auto [from, to] = slotsOf(branch);
            branch.clockwise = {static_cast<float>(-m_next[from]), static_cast<float>(-m_next[to])};
        }
    }

private:
    static constexpr int neighbours = 8;

    static std::pair<int, int> slotsOf(const Branch& branch)
    {
        const std::vector<cv::Point>& pixels = branch.pixels;
        return {neighbours * branch.from + compassPointOf(pixels[1] - pixels[0]),
                neighbours * branch.to + compassPointOf(pixels.rbegin()[1] - pixels.rbegin()[0])};
    }

    std::vector<int> m_next;
};

/// Two junctions touch if their thinnest branches would overlap. The widest would swallow a whole midrib.
void mergeJunctions(SkeletonGraph& graph, const DistanceTransform& inVeins)
{
    const std::vector<int> degrees = graph.degrees();
    std::vector<float> reach(graph.nodes.size(), std::numeric_limits<float>::max());
    for (const Branch& branch : graph.branches)
        for (const int node : {branch.from, branch.to})
            reach[node] =
                std::min(reach[node], inVeins.at(branch.pixels[branch.pixels.size() / 2]) + limits.overlapPixels);
    std::vector<std::pair<float, int>> links;
    for (int index = 0; const Branch& branch : graph.branches) {
        if (std::min(degrees[branch.from], degrees[branch.to]) > 2 &&
            roughLength(branch) < reach[branch.from] + reach[branch.to])
            links.emplace_back(roughLength(branch), index);
        ++index;
    }
    std::ranges::sort(links);

    DisjointSets junctions(graph.nodes.size());
    RotationSystem rotation(graph.nodes.size());
    std::vector<float> members(graph.nodes.size(), 1);
    for (const auto& [length, index] : links) {
        Branch& branch = graph.branches[index];
        const int kept = junctions.rootOf(branch.from);
        const int other = junctions.rootOf(branch.to);
        Node& node = graph.nodes[kept];
        const Node& absorbed = graph.nodes[other];
        if (lengthOf(node.at - absorbed.at) >= reach[branch.from] + reach[branch.to])
            continue;
        if (junctions.join(kept, other)) {
            rotation.contract(branch);
            members[kept] += members[other];
            node.at += (absorbed.at - node.at) * (members[other] / members[kept]);
            node.radius = std::max(node.radius, absorbed.radius);
        }
        branch.pixels.clear();
    }
    std::erase_if(graph.branches, [](const Branch& branch) { return branch.pixels.empty(); });
    std::move(rotation).number(graph.branches);
    for (Branch& branch : graph.branches) {
        branch.from = junctions.rootOf(branch.from);
        branch.to = junctions.rootOf(branch.to);
    }
    joinBranches(graph);
}

} // namespace

std::vector<int> SkeletonGraph::degrees() const
{
    std::vector<int> counts(nodes.size());
    for (const Branch& branch : branches) {
        ++counts[branch.from];
        ++counts[branch.to];
    }
    return counts;
}

SkeletonGraph skeletonGraphOf(std::vector<Chain> chains, const DistanceTransform& inVeins,
                              const std::function<bool(const Node&)>& isCut, float leastVeinlet, const JobContext& job)
{
    SkeletonGraph graph = graphOfChains(std::move(chains), inVeins);
    pruneSpurs(graph, inVeins, isCut, leastVeinlet);
    job.throwIfCancelled();
    mergeJunctions(graph, inVeins);
    // A forked spur has only now become a plain one.
    pruneSpurs(graph, inVeins, isCut, leastVeinlet);
    return graph;
}

} // namespace nervure
