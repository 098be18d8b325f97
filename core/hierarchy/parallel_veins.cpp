#include "core/hierarchy/parallel_veins.h"

#include "core/base/statistics.h"
#include "core/graph/edge_points.h"
#include "core/hierarchy/transects.h"

#include <algorithm>
#include <complex>
#include <map>
#include <ranges>

namespace nervure {
namespace {

/// When venation is parallel, and which of its veins are long.
struct ParallelLimits {
    int tangents = 1500;             ///< They give a share to about a hundredth.
    float tangentInWidths = 2.4F;    ///< To each side of one: enough for a direction, too short to curve.
    float leastTangent = 4;          ///< In pixels, for a mask of bare lines.
    double leastLength = 4;          ///< In blade lengths. Less is a midvein with a few steep secondaries.
    double leastStraightShare = 0.7; ///< Of the veins, weighted by width, that run one way. The rest are cross veins.
    double leastShare = 0.85;        ///< The same for those that fan out or bow, which is easier to meet.
    double mostSine = 0.26;          ///< Within 15 degrees.
    float leastBowedCosine = 0.85F; ///< Within 32 degrees of the blade's middle, for a vein that bows between the ends.
    size_t midlineStep = 4;         ///< Points of the model's midvein.
    float leastInWidths = 4;        ///< The length of a long vein. A shorter one is a bump or a speck.
    float turnInWidths = 1;         ///< How far an edge must come back to be two veins.
    float breakInWidths = 1;        ///< By which a cross vein may miss a long one. A spur of grain misses by more.
    double smallQuantile = 0.3;     ///< Of the long veins. At least this many are small.
    double leastLargeRatio = 1.22;  ///< Of the large veins' width to the small ones'. With less, they are all small.
};
constexpr ParallelLimits limits;

/// When two long veins are the halves of one.
struct CoreLimits {
    float mostDistance = 0.8F;  ///< Between their centres, as a share of the same on their other sides.
    double leastTransects = 12; ///< Over fewer, they are two veins that converge.
    double mostOfUsual = 0.7;   ///< Between their centres, as a share of the leaf's median. Two veins vary by less.
    float mostOfHalves = 0.6F;  ///< The core, as a share of the two halves' width.
    float mostTissue = 0.7F;    ///< The same between their edges.
};
constexpr CoreLimits cores;

struct Tangent {
    cv::Point2f at;
    cv::Point2f direction;
};

/// Evenly spread by length times width, so that each stands for as much as the next.
std::vector<Tangent> tangentsOf(const Network& network)
{
    // A blot is no more telling than a wide vein, and a midvein than its secondaries.
    const float widest = 2 * widthQuantile(network, 0.5);
    const auto weightOf = [&](const Edge& edge) {
        return edge.gap || edge.marginal ? 0.0 : edge.length * std::min(edge.width, widest);
    };
    double spacing = 0;
    for (const Edge& edge : network.edges)
        spacing += weightOf(edge) / limits.tangents;
    std::vector<Tangent> tangents;
    double next = spacing / 2;
    for (const Edge& edge : network.edges) {
        const double weight = weightOf(edge);
        while (next < weight) {
            const auto along = static_cast<float>(next / weight * edge.length);
            const float reach = std::max(limits.tangentInWidths * edge.width, limits.leastTangent);
            tangents.push_back({placeAlong(edge.line, along), directionOf(placeAlong(edge.line, along + reach) -
                                                                          placeAlong(edge.line, along - reach))});
            next += spacing;
        }
        next -= weight;
    }
    return tangents;
}

/// The vein of order 1 that each node is on, or that is only a small break from it. -1 for none.
std::vector<int> longVeinOfEachNode(const Venation& venation)
{
    const Network& network = venation.network;
    std::vector veins(network.nodes.size(), -1);
    for (int edge = 0; edge < std::ssize(network.edges); ++edge)
        if (venation.rankOf(edge) == 1)
            veins[network.edges[edge].from] = veins[network.edges[edge].to] = venation.veinOfEdge[edge];
    for (const Edge& edge : network.edges)
        if (edge.gap && veins[edge.from] < 0 &&
            edge.length < network.nodes[edge.to].radius + limits.breakInWidths * edge.width)
            veins[edge.from] = veins[edge.to];
    return veins;
}

/// Cross veins that happen to line up are followed as one. A strip that the frame or the margin cuts counts as half.
double stripsCrossedBy(const WholeVein& vein, const Network& network, const std::vector<int>& longVeinAt)
{
    const int start = network.startOf(vein.halfEdges.front());
    double strips = 0;
    int last = longVeinAt[start];
    for (const HalfEdge halfEdge : vein.halfEdges)
        if (const int reached = longVeinAt[network.endOf(halfEdge)]; reached >= 0 && reached != last)
            strips += std::exchange(last, reached) >= 0 ? 1 : 0;
    for (const int end : {start, network.endOf(vein.halfEdges.back())})
        strips += last >= 0 && longVeinAt[end] < 0 && network.nodes[end].kind == NodeKind::CutEnd ? 0.5 : 0;
    return strips;
}

} // namespace

std::optional<Lengthwise> Lengthwise::of(const Venation& venation, const LeafModel* model)
{
    const std::vector<Tangent> tangents = tangentsOf(venation.network);
    // Angles are doubled, so that the two ends of a line agree.
    std::complex<float> sum;
    for (const Tangent& tangent : tangents)
        sum += std::pow(std::complex(tangent.direction.x, tangent.direction.y), 2);
    Lengthwise lengthwise;
    lengthwise.m_axis = {std::cos(std::arg(sum) / 2), std::sin(std::arg(sum) / 2)};
    double length = 0;
    for (const Edge& edge : venation.network.edges)
        length += edge.gap ? 0 : edge.length;
    if (length < limits.leastLength * venation.outline.spanAlong(lengthwise.m_axis))
        return std::nullopt;
    const auto fits = [&] {
        return static_cast<double>(std::ranges::count_if(
                   tangents, [&](const Tangent& tangent) { return lengthwise.holds(tangent.at, tangent.direction); })) >
               (lengthwise.m_midline.empty() ? limits.leastStraightShare : limits.leastShare) *
                   static_cast<double>(tangents.size());
    };
    if (fits())
        return lengthwise;
    if (!model)
        return std::nullopt;
    const Centreline& midvein = model->courses.front().line;
    for (size_t i = 0; i < midvein.size(); i += limits.midlineStep)
        lengthwise.m_midline.push_back(midvein[i]);
    lengthwise.m_midline.push_back({model->apex});
    return fits() ? std::optional(lengthwise) : std::nullopt;
}

bool Lengthwise::holds(cv::Point2f place, cv::Point2f direction) const
{
    const auto isAlong = [&](cv::Point2f line) { return std::abs(line.cross(direction)) < limits.mostSine; };
    if (m_midline.empty())
        return isAlong(m_axis);
    const cv::Point2f fromBase = directionOf(place - m_midline.front().at);
    const cv::Point2f middle = directionAt(m_midline, footOn(m_midline, place).index);
    // Veins that bow from base to apex pass through all the directions between those two.
    const bool bows = fromBase.cross(direction) * (m_midline.back().at - place).cross(direction) < 0 &&
                      std::abs(direction.dot(middle)) > limits.leastBowedCosine;
    return isAlong(fromBase) || isAlong(middle) || bows;
}

void partAtTurns(Network& network, cv::Point2f axis)
{
    std::vector<EdgePoint> turns;
    for (int index = 0; const Edge& edge : network.edges) {
        for (const cv::Point2f way : {axis, -axis}) {
            const auto heightOf = [&](const VeinPoint& point) { return point.at.dot(way); };
            const auto top = std::ranges::max_element(edge.line, {}, heightOf);
            if (heightOf(*top) - std::max(heightOf(edge.line.front()), heightOf(edge.line.back())) >
                limits.turnInWidths * edge.width)
                turns.push_back({index, static_cast<int>(top - edge.line.begin())});
        }
        ++index;
    }
    const EdgeSplits splits(network, turns);
    for (const EdgePoint turn : turns)
        network.nodes[splits.nodeAt(turn)].kind = NodeKind::Junction;
}

void assignParallelOrders(Venation& venation, const Lengthwise& lengthwise, const FixedRoles& fixed)
{
    const float least = limits.leastInWidths * widthQuantile(venation.network, 0.5);
    const auto isNearerAlong = [&](cv::Point2f place, cv::Point2f direction) {
        return std::abs(direction.dot(lengthwise.axis())) > std::abs(direction.cross(lengthwise.axis())) ||
               lengthwise.holds(place, direction);
    };
    for (int index = 0; WholeVein & vein : venation.veins) {
        Mean along;
        for (size_t i = 1; i < vein.line.size(); ++i)
            along.add(isNearerAlong(vein.line[i].at, directionAt(vein.line, i)) ? 1 : 0,
                      lengthOf(vein.line[i].at - vein.line[i - 1].at));
        vein.rank = fixed.contains(index) ? fixed.at(index).rank : vein.length > least && along.value() > 0.5 ? 1 : 0;
        ++index;
    }
    const std::vector<int> longVeinAt = longVeinOfEachNode(venation);
    for (WholeVein& vein : venation.veins) {
        if (vein.rank == 0)
            vein.rank = stripsCrossedBy(vein, venation.network, longVeinAt) > 0 ? 2 : 3;
        vein.kind = vein.rank == 1 ? VeinKind::SmallLongVein : vein.rank == 2 ? VeinKind::CrossVein : VeinKind::Other;
        vein.parent = vein.rank == 1 ? -1 : vein.parent;
    }
    venation.axis = lengthwise.axis();
    venation.pattern = Pattern::Parallel;
}

int crossVeinsOf(const Venation& venation)
{
    const std::vector<int> longVeinAt = longVeinOfEachNode(venation);
    double count = 0;
    for (const WholeVein& vein : venation.veins)
        count +=
            vein.kind == VeinKind::CrossVein ? std::max(0.5, stripsCrossedBy(vein, venation.network, longVeinAt)) : 0;
    return cvRound(count);
}

bool fillPaleCores(Venation& venation)
{
    struct Pair {
        Mean close;
        Centreline between;
    };
    std::map<std::pair<int, int>, Pair> pairs;
    const std::vector<Transect> transects = transectsOf(venation);
    std::vector<Weighted> distances;
    for (const Crossing& crossing : transects | std::views::join)
        if (crossing.distance > 0)
            distances.push_back({crossing.distance});
    const double widest = cores.mostOfUsual * quantileOf(std::move(distances), 0.5);
    for (const Transect& crossings : transects) {
        const auto tissueBefore = [&](size_t i) {
            return crossings[i].distance - (crossings[i].width + crossings[i - 1].width) / 2;
        };
        for (size_t i = 1; i < crossings.size(); ++i) {
            const auto [first, second] = std::tie(crossings[i - 1], crossings[i]);
            bool hasNeighbour = false;
            bool isClose =
                second.distance < widest && tissueBefore(i) < cores.mostOfHalves * (first.width + second.width);
            for (const size_t other : {i - 1, i + 1}) {
                if (other == crossings.size() || crossings[other].distance == 0)
                    continue;
                hasNeighbour = true;
                isClose &= second.distance < cores.mostDistance * crossings[other].distance &&
                           tissueBefore(i) < cores.mostTissue * tissueBefore(other);
            }
            if (second.distance == 0 || !hasNeighbour)
                continue;
            Pair& pair = pairs[{first.vein, second.vein}];
            pair.close.add(isClose ? 1 : 0);
            pair.between.push_back({(first.at + second.at) / 2, second.distance});
        }
    }
    std::erase_if(pairs, [](const auto& entry) {
        return entry.second.close.value() < 0.5 || entry.second.close.weight < cores.leastTransects;
    });
    if (pairs.empty())
        return false;
    cv::Mat1b filled = venation.mask.mask.clone();
    for (const auto& [veins, pair] : pairs)
        for (const auto [at, width] : pair.between)
            drawCentreline(filled, venation.mask.box.tl(),
                           {{at - width * venation.axis, width}, {at + width * venation.axis, width}}, 255);
    venation.mask.mask = filled & venation.blade.mask;
    return true;
}

void assignLongVeinSizes(Venation& venation)
{
    std::vector<Weighted> widths;
    for (const WholeVein& vein : venation.veins)
        if (isLong(vein.kind))
            widths.push_back({std::log(vein.width), vein.length});
    // Veins that the frame cuts lengthwise are narrow, and no class of their own.
    const double small = quantileOf(widths, limits.smallQuantile);
    for (Weighted& width : widths)
        width.value = std::max(width.value, small);
    const TwoClasses classes = TwoClasses::of(widths);
    for (WholeVein& vein : venation.veins)
        if (isLong(vein.kind) && classes.means[1] - classes.means[0] > std::log(limits.leastLargeRatio) &&
            std::log(vein.width) > classes.threshold())
            vein.kind = VeinKind::LargeLongVein;
}

} // namespace nervure
