#include "core/hierarchy/orders.h"

#include "core/base/statistics.h"

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// When a branch of a secondary is a secondary too.
struct ForkLimits {
    float leastLength = 0.25F;  ///< Of the leaf's size, gaps apart. Tertiaries are shorter.
    float mostGap = 0.25F;      ///< Of its length. With more, it is pieced together from other veins.
    float leastWidth = 0.7F;    ///< Of its parent's beyond the fork, whose arms are nearly equal.
    float mostAngle = 60;       ///< In degrees. Tertiaries leave more squarely.
    float mostShortfall = 0.7F; ///< Of its length: how far short of the margin it may end.
};
constexpr ForkLimits forks;

/// When a branch of a major vein is a tertiary.
struct TertiaryLimits {
    double meshQuantile = 0.35; ///< Of the network's length: the width of the finest veins.
    double meshContrast = 2;    ///< Secondaries are this many times wider if the mask holds the mesh.
    double leastWidth = 1.2;    ///< Of the finest width, so that it stands out from the mesh.
};
constexpr TertiaryLimits tertiaries;

/// The classes of veins that have no orders. docs/traits.md gives these values.
struct WidthClassLimits {
    float wide = 2.5F;   ///< In median widths.
    float medium = 1.5F; ///< In median widths.
};
constexpr WidthClassLimits classes;

/// Primaries: the midvein, and one on each side.
constexpr int leastForPalmate = 3;

float seenLength(const WholeVein& vein)
{
    return vein.length - vein.gapLength;
}

/// Whether a secondary's branch is one too: nearly as wide, at a sharp angle, and running on to the margin.
bool isFork(const WholeVein& vein, const WholeVein& parent, const Region& blade, float size)
{
    const float along = footOn(parent.line, vein.line.front().at).along;
    const cv::Point2f direction = vein.directionBetween(0, vein.length);
    return !vein.marginal && seenLength(vein) > forks.leastLength * size &&
           vein.gapLength < vein.length * forks.mostGap &&
           vein.width > forks.leastWidth * parent.widthBetween(along, along + vein.length) &&
           angleBetween(direction, parent.directionBetween(along - vein.length / 2, along + vein.length / 2)) <
               forks.mostAngle &&
           !blade.contains(vein.line.back().at + forks.mostShortfall * vein.length * direction);
}

/// Gives each vein after the first `laid` the parent that the fewest steps lead to it from, and turns it to start
/// there. Returns the veins with each after its parent.
std::vector<int> attachMinorVeins(Venation& venation, int laid)
{
    const Network& network = venation.network;
    std::vector<WholeVein>& veins = venation.veins;
    const OutEdges outEdges(network);
    std::vector<int> order(laid);
    std::iota(order.begin(), order.end(), 0);
    std::vector<bool> attached(veins.size());
    std::fill_n(attached.begin(), laid, true);
    const auto attachAt = [&](int node, int parent, std::optional<HalfEdge> gap) {
        for (const HalfEdge halfEdge : outEdges.of(node)) {
            const int index = venation.veinOfEdge[halfEdge.edge];
            if (index < 0 || attached[index])
                continue;
            WholeVein& vein = veins[index];
            if (network.endOf(vein.halfEdges.back()) == node)
                vein = reversed(vein, network);
            if (network.startOf(vein.halfEdges.front()) != node)
                continue;
            if (gap) {
                vein.halfEdges.insert(vein.halfEdges.begin(), *gap);
                vein = WholeVein::of(network, vein.halfEdges);
                venation.veinOfEdge[vein.halfEdges.front().edge] = index;
            }
            vein.parent = parent;
            attached[index] = true;
            order.push_back(index);
            // A gap belongs to one vein.
            if (gap)
                return;
        }
    };
    for (size_t next = 0, orphan = 0; next < veins.size(); ++next) {
        // The veins are widest first, so a piece that is apart from the rest starts with its widest.
        for (; next == order.size(); ++orphan) {
            if (!attached[orphan]) {
                attached[orphan] = true;
                order.push_back(static_cast<int>(orphan));
                veins[orphan].parent = -1;
            }
        }
        const int parent = order[next];
        for (const HalfEdge halfEdge : veins[parent].halfEdges) {
            for (const int node : {network.startOf(halfEdge), network.endOf(halfEdge)}) {
                attachAt(node, parent, std::nullopt);
                for (const HalfEdge gap : outEdges.of(node))
                    if (network.edges[gap.edge].gap && venation.veinOfEdge[gap.edge] < 0)
                        attachAt(network.endOf(gap), parent, gap);
            }
        }
    }
    return order;
}

/// Where the mask holds the finest mesh, tertiaries stand out from it. Where it does not, branching alone tells them.
double leastTertiaryWidthOf(const Venation& venation)
{
    std::vector<Weighted> widths;
    for (const WholeVein& vein : venation.veins)
        if (vein.kind == VeinKind::MajorSecondary)
            widths.push_back({vein.width, vein.length});
    const double finest = widthQuantile(venation.network, tertiaries.meshQuantile);
    return quantileOf(widths, 0.5) > tertiaries.meshContrast * finest ? tertiaries.leastWidth * finest : 0;
}

} // namespace

void assignBranchingOrders(Venation& venation, int laid, const FixedRoles& fixed)
{
    std::vector<WholeVein>& veins = venation.veins;
    const float size = leafSizeOf(venation.blade);
    const double leastTertiary = leastTertiaryWidthOf(venation);
    for (const int index : attachMinorVeins(venation, laid)) {
        WholeVein& vein = veins[index];
        const int above = vein.parent < 0 ? highestMajorOrder : veins[vein.parent].rank;
        VeinRole& role = vein;
        if (index > 0 && fixed.contains(index))
            role = {fixed.at(index).rank, fixed.at(index).kind, role.ending};
        else if (index == 0 || (index < laid && above == 1))
            continue;
        else if (vein.parent >= 0 && veins[vein.parent].kind == VeinKind::MajorSecondary &&
                 vein.width >= leastTertiary && isFork(vein, veins[vein.parent], venation.blade, size))
            role = {2, VeinKind::MinorSecondary};
        else
            role = {above <= highestMajorOrder && vein.width >= leastTertiary ? 3 : highestOrder};
        if (role.kind == VeinKind::MajorSecondary && above != 1)
            role.kind = VeinKind::MinorSecondary;
    }
    venation.midvein = 0;
    venation.pattern =
        std::ranges::count(veins, 1, &WholeVein::rank) >= leastForPalmate ? Pattern::Palmate : Pattern::Pinnate;
}

void assignWidthClasses(Venation& venation)
{
    const float median = widthQuantile(venation.network, 0.5);
    for (WholeVein& vein : venation.veins)
        vein.rank = vein.width > classes.wide * median ? 1 : vein.width > classes.medium * median ? 2 : widthClassCount;
    venation.pattern = Pattern::NoBase;
}

} // namespace nervure
