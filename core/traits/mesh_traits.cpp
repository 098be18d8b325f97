#include "core/traits/mesh_traits.h"

#include "core/base/disjoint_sets.h"
#include "core/graph/distance_transform.h"
#include "core/image/masks.h"
#include "core/image/spread_points.h"
#include "core/traits/columns.h"

#include <array>
#include <map>

namespace nervure {
namespace {

/// How the network's traits are sampled, and when they are given.
struct MeshLimits {
    float angleInWidths = 6;       ///< The stretch over which an edge's heading at a junction is taken.
    double areoleCoverDivisor = 5; ///< Areoles must cover the area between veins over this: "a fifth".
    int distanceSamples = 40'000;  ///< Places from which the distance to a vein is measured.
};
constexpr MeshLimits limits;

/// The network as far as it lies in an area.
struct Clip {
    std::array<double, highestOrder + 1> lengths{}; ///< In all, and then by rank.
    Mean width;
    std::vector<Weighted> widths;
    std::vector<bool> edgesInside;
    std::vector<bool> nodesInside;
    int crossings = 0;
};

Clip clipOf(const Venation& venation, const Region& area)
{
    const bool wholeBlade = area.mask.data == venation.blade.mask.data;
    const auto inside = [&](cv::Point2f place) { return wholeBlade || area.contains(place); };
    Clip clip;
    for (const Node& node : venation.network.nodes)
        clip.nodesInside.push_back(inside(node.at));
    for (int index = 0; const Edge& edge : venation.network.edges) {
        double length = 0;
        int crossings = 0;
        for (size_t i = 1; !edge.gap && i < edge.line.size(); ++i) {
            const VeinPoint& from = edge.line[i - 1];
            const VeinPoint& to = edge.line[i];
            const bool crosses = inside(from.at) != inside(to.at);
            const double part = lengthOf(to.at - from.at) * (crosses ? 0.5 : inside(to.at) ? 1 : 0);
            crossings += crosses ? 1 : 0;
            length += part;
            clip.width.add((from.width + to.width) / 2, part);
        }
        clip.edgesInside.push_back(length > 0 && crossings == 0);
        clip.crossings += crossings;
        if (const int rank = venation.rankOf(index++); length > 0) {
            clip.lengths[0] += length;
            clip.lengths.at(rank) += length;
            clip.widths.push_back({edge.width, length});
        }
    }
    return clip;
}

void addRanks(MeshTraits& traits, const Clip& clip, bool hasOrders)
{
    using M = MeshTraits;
    using Fields = std::pair<Value M::*, Value M::*>;
    const auto fill = [&](std::initializer_list<Fields> ranks, const char* whyNot) {
        for (size_t rank = 0; const auto& [length, vla] : ranks) {
            const double own = clip.lengths.at(++rank);
            const Value none = Value::because(whyNot ? whyNot : NERVURE_TR("none of these veins were found"));
            traits.*length = whyNot || own == 0 ? none : own;
            traits.*vla = whyNot || own == 0 ? none : own / traits.area.number;
        }
    };
    fill({{&M::lengthOrder1, &M::vlaOrder1},
          {&M::lengthOrder2, &M::vlaOrder2},
          {&M::lengthOrder3, &M::vlaOrder3},
          {&M::lengthHigher, &M::vlaHigher}},
         hasOrders ? nullptr : noBase);
    fill({{&M::lengthWide, &M::vlaWide}, {&M::lengthMedium, &M::vlaMedium}, {&M::lengthFine, &M::vlaFine}},
         hasOrders ? NERVURE_TR("the veins have orders instead") : nullptr);
}

void addNodes(MeshTraits& traits, const Network& network, const OutEdges& outEdges, const Clip& clip)
{
    std::map<NodeKind, int> counts;
    Mean least;
    Mean greatest;
    std::vector<float> bearings;
    for (int node = 0; node < std::ssize(network.nodes); ++node) {
        if (!clip.nodesInside[node])
            continue;
        ++counts[network.nodes[node].kind];
        bearings.clear();
        for (const HalfEdge halfEdge : outEdges.of(node)) {
            if (const Edge& edge = network.edges[halfEdge.edge];
                !edge.gap && network.nodes[node].kind == NodeKind::Junction) {
                const cv::Point2f heading = network.headingOf(halfEdge, limits.angleInWidths * edge.width);
                bearings.push_back(static_cast<float>(std::atan2(heading.y, heading.x) * 180 / CV_PI));
            }
        }
        if (bearings.size() != 3)
            continue;
        std::ranges::sort(bearings);
        const auto [low, high] =
            std::minmax({bearings[1] - bearings[0], bearings[2] - bearings[1], 360 + bearings[0] - bearings[2]});
        least.add(low);
        greatest.add(high);
    }
    traits.junctions = counts[NodeKind::Junction];
    traits.junctionDensity = counts[NodeKind::Junction] / traits.area.number;
    traits.freeEndings = counts[NodeKind::FreeEnd];
    traits.freeEndingDensity = counts[NodeKind::FreeEnd] / traits.area.number;
    traits.cutEndings = counts[NodeKind::CutEnd] + clip.crossings;
    const char* none = NERVURE_TR("there is no three-way junction");
    traits.leastJunctionAngle = Value::meanOr(least, none);
    traits.greatestJunctionAngle = Value::meanOr(greatest, none);
}

/// From one junction or end to the next. A ring has neither, and both its ends are one node.
struct Segment {
    double length = 0;
    std::vector<int> ends;
};

std::vector<Segment> segmentsOf(const Network& network, const OutEdges& outEdges, const Clip& clip)
{
    DisjointSets joined(network.edges.size());
    std::vector<bool> through(network.nodes.size());
    std::vector<int> edges;
    for (int node = 0; node < std::ssize(network.nodes); ++node) {
        edges.clear();
        for (const HalfEdge halfEdge : outEdges.of(node))
            if (clip.edgesInside[halfEdge.edge])
                edges.push_back(halfEdge.edge);
        through[node] =
            edges.size() == 2 && network.nodes[node].kind == NodeKind::Joint && joined.join(edges[0], edges[1]);
    }
    std::vector<Segment> segments(network.edges.size());
    for (int edge = 0; edge < std::ssize(segments); ++edge) {
        if (!clip.edgesInside[edge])
            continue;
        Segment& segment = segments[joined.rootOf(edge)];
        segment.length += network.edges[edge].length;
        for (const int node : {network.edges[edge].from, network.edges[edge].to})
            if (!through[node])
                segment.ends.push_back(node);
    }
    std::erase_if(segments, [](const Segment& segment) { return segment.ends.empty(); });
    return segments;
}

void addTopology(MeshTraits& traits, const Network& network, std::vector<Segment> segments)
{
    std::ranges::stable_sort(segments, {}, &Segment::length);
    DisjointSets tree(network.nodes.size());
    Mean inTree;
    Mean tortuosity;
    int loops = 0;
    for (const Segment& segment : segments) {
        const bool closesLoop = !tree.join(segment.ends.front(), segment.ends.back());
        loops += closesLoop ? 1 : 0;
        inTree.add(closesLoop ? 0 : 1, segment.length);
        if (const double chord =
                lengthOf(network.nodes[segment.ends.front()].at - network.nodes[segment.ends.back()].at);
            chord > 0)
            tortuosity.add(segment.length / chord, chord);
    }
    const char* none = NERVURE_TR("no stretch of vein has both its ends there");
    traits.loops = loops;
    traits.loopDensity = loops / traits.area.number;
    traits.spanningTreeRatio = Value::meanOr(inTree, none);
    traits.tortuosity = Value::meanOr(tortuosity, none);
}

void addAreoles(MeshTraits& traits, const Areoles& areoles)
{
    Mean area;
    Mean elongation;
    Mean circularity;
    for (const Areole& areole : areoles.whole) {
        area.add(areole.area, areole.weight);
        elongation.add(areole.elongation, areole.weight);
        circularity.add(traitsOf(areole).circularity.number, areole.weight);
    }
    traits.areoles = areoles.whole.size();
    traits.cutAreoles = areoles.cut;
    // A few chance loops among the main veins say nothing of the areoles.
    const bool enough =
        area.sum >= traits.area.number * (1 - traits.veinAreaFraction.number) / limits.areoleCoverDivisor &&
        !area.empty();
    const Value none = Value::because(NERVURE_TR("closed areoles cover under a fifth of the area"));
    traits.areoleDensity = enough ? area.weight / traits.area.number : none;
    traits.areoleArea = enough ? area.value() : none;
    traits.areoleElongation = enough ? elongation.value() : none;
    traits.areoleCircularity = enough ? circularity.value() : none;
}

Mean distanceToVeins(const Region& veins, const Region& area)
{
    const DistanceTransform offVeins(veins.mask, DistanceTransform::Beyond::Set, true);
    Mean distance;
    for (const cv::Point pixel : spreadPoints(area.mask, limits.distanceSamples))
        if (const cv::Point place = pixel + area.box.tl(); !veins.contains(place))
            distance.add(offVeins.at(place - veins.box.tl()) - 0.5);
    return distance;
}

} // namespace

const char* whyNoNetwork(const Venation& venation)
{
    return venation.mask.empty()                              ? NERVURE_TR("veins were not looked for")
           : venation.mask.area() > venation.blade.area() / 2 ? NERVURE_TR("the mask is all vein")
                                                              : NERVURE_TR("no veins were found");
}

AreoleTraits traitsOf(const Areole& areole)
{
    return {.centreX = areole.centre.x,
            .centreY = areole.centre.y,
            .area = areole.area,
            .perimeter = areole.perimeter,
            .elongation = areole.elongation,
            .circularity = std::min(1.0, 4 * CV_PI * areole.area / (areole.perimeter * areole.perimeter)),
            .weight = areole.weight};
}

MeshTraits meshTraitsOf(const Venation& venation, const Region& area, const Areoles& areoles)
{
    const Clip clip = clipOf(venation, area);
    if (clip.lengths[0] == 0) {
        RegionTraits traits;
        for (const Column<RegionTraits>& column : columnsOf<RegionTraits>())
            traits.*column.field = Value::because(whyNoNetwork(venation));
        traits.area = area.area();
        return MeshTraits(traits);
    }
    MeshTraits traits{.area = area.area(), .veinLength = clip.lengths[0]};
    traits.vla = clip.lengths[0] / traits.area.number;
    traits.veinAreaFraction =
        countBoth(venation.mask.mask(area.box - venation.mask.box.tl()), area.mask) / traits.area.number;
    traits.meanWidth = clip.width.value();
    traits.medianWidth = quantileOf(clip.widths, 0.5);
    traits.veinDistance = Value::meanOr(distanceToVeins(venation.mask, area), NERVURE_TR("the mask is all vein"));
    const OutEdges outEdges(venation.network);
    addRanks(traits, clip, venation.hasOrders());
    addNodes(traits, venation.network, outEdges, clip);
    addTopology(traits, venation.network, segmentsOf(venation.network, outEdges, clip));
    addAreoles(traits, areoles);
    return traits;
}

} // namespace nervure
