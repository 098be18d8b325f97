#include "core/graph/skeleton_graph.h"

#include "core/base/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>

namespace nervure {
namespace {

/// When a branch of the skeleton is an artefact of thinning.
struct PruningLimits {
    size_t chordPixels = 5;      ///< Lengths are summed over chords this long, which span the grid's steps.
    float spurInRadii = 2;       ///< Of its parent: one radius is inside it, and one is a bump on it.
    float spurPixels = 1.5F;     ///< Added to that, for the ragged edges of thin veins.
    float overlapPixels = 0.25F; ///< Added to a branch's radius, so that those that just touch count.
};
constexpr PruningLimits limits;

using Run = SkeletonGraph::Run;

/// By chords of a few pixels, which is the same at any angle.
float roughLength(const Run& run)
{
    float length = 0;
    for (size_t i = 0; i + 1 < run.pixels.size(); i += limits.chordPixels)
        length += lengthOf(run.pixels[std::min(i + limits.chordPixels, run.pixels.size() - 1)] - run.pixels[i]);
    return length;
}

SkeletonGraph graphOfChains(std::vector<Chain> chains, const Clearance& inVeins)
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
        graph.runs.push_back({nodeAt(chain.pixels.front()), nodeAt(chain.pixels.back()), std::move(chain.pixels)});
    return graph;
}

/// Makes one run of those that meet with no third.
void joinRuns(SkeletonGraph& graph)
{
    const std::vector<int> degrees = graph.degrees();
    std::vector<std::array<int, 2>> pairs(graph.nodes.size(), {-1, -1});
    for (int index = 0; index < std::ssize(graph.runs); ++index)
        for (const int node : {graph.runs[index].from, graph.runs[index].to})
            pairs[node][pairs[node][0] < 0 ? 0 : 1] = index;
    const auto turn = [](Run& run) {
        std::swap(run.from, run.to);
        std::ranges::reverse(run.pixels);
    };
    const auto extend = [&](Run& run) {
        while (degrees[run.to] == 2 && run.to != run.from) {
            const auto [first, second] = pairs[run.to];
            Run next = std::exchange(graph.runs[graph.runs[first].pixels.empty() ? second : first], {});
            if (next.from != run.to)
                turn(next);
            run.pixels.insert(run.pixels.end(), next.pixels.begin() + 1, next.pixels.end());
            run.to = next.to;
        }
    };
    std::vector<Run> joined;
    for (Run& first : graph.runs) {
        if (first.pixels.empty())
            continue;
        Run run = std::exchange(first, {});
        extend(run);
        turn(run);
        extend(run);
        joined.push_back(std::move(run));
    }
    graph.runs = std::move(joined);
}

/// A spur stands out from its parent by less than the parent's own radius. A piece on its own is held to its width.
void pruneSpurs(SkeletonGraph& graph)
{
    const std::vector<int> degrees = graph.degrees();
    std::erase_if(graph.runs, [&](const Run& run) {
        const float radius = std::max(graph.nodes[run.from].radius, graph.nodes[run.to].radius);
        return std::min(degrees[run.from], degrees[run.to]) == 1 &&
               roughLength(run) < limits.spurInRadii * radius + limits.spurPixels;
    });
    joinRuns(graph);
}

/// Two junctions touch if their thinnest branches would overlap. The widest would swallow a whole midrib.
void mergeJunctions(SkeletonGraph& graph, const Clearance& inVeins)
{
    const std::vector<int> degrees = graph.degrees();
    std::vector<float> reach(graph.nodes.size(), std::numeric_limits<float>::max());
    for (const Run& run : graph.runs)
        for (const int node : {run.from, run.to})
            reach[node] = std::min(reach[node], inVeins.at(run.pixels[run.pixels.size() / 2]) + limits.overlapPixels);
    std::vector<std::pair<float, int>> links;
    for (int index = 0; const Run& run : graph.runs) {
        if (std::min(degrees[run.from], degrees[run.to]) > 2 && roughLength(run) < reach[run.from] + reach[run.to])
            links.emplace_back(roughLength(run), index);
        ++index;
    }
    std::ranges::sort(links);

    DisjointSets junctions(graph.nodes.size());
    std::vector<float> members(graph.nodes.size(), 1);
    for (const auto& [length, index] : links) {
        Run& run = graph.runs[index];
        const int kept = junctions.rootOf(run.from);
        const int other = junctions.rootOf(run.to);
        Node& node = graph.nodes[kept];
        const Node& absorbed = graph.nodes[other];
        if (lengthOf(node.at - absorbed.at) >= reach[run.from] + reach[run.to])
            continue;
        run.pixels.clear();
        if (junctions.join(kept, other)) {
            members[kept] += members[other];
            node.at += (absorbed.at - node.at) * (members[other] / members[kept]);
            node.radius = std::max(node.radius, absorbed.radius);
        }
    }
    std::erase_if(graph.runs, [](const Run& run) { return run.pixels.empty(); });
    for (Run& run : graph.runs) {
        run.from = junctions.rootOf(run.from);
        run.to = junctions.rootOf(run.to);
    }
    joinRuns(graph);
}

} // namespace

std::vector<int> SkeletonGraph::degrees() const
{
    std::vector<int> counts(nodes.size());
    for (const Run& run : runs) {
        ++counts[run.from];
        ++counts[run.to];
    }
    return counts;
}

SkeletonGraph skeletonGraphOf(std::vector<Chain> chains, const Clearance& inVeins, const JobContext& job)
{
    SkeletonGraph graph = graphOfChains(std::move(chains), inVeins);
    pruneSpurs(graph);
    job.throwIfCancelled();
    mergeJunctions(graph, inVeins);
    // A forked spur has only now become a plain one.
    pruneSpurs(graph);
    return graph;
}

} // namespace nervure
