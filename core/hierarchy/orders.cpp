#include "core/hierarchy/orders.h"

#include "core/base/statistics.h"
#include "core/hierarchy/intersecondaries.h"
#include "core/hierarchy/vein_directions.h"
#include "core/hierarchy/vein_tree.h"

#include <algorithm>

namespace nervure {
namespace {

/// Which vein is the midvein. A leaf's size is the root of its area.
struct MidveinLimits {
    float axisGain = 8;      ///< The axis counts fully once the base is the size over this off centre.
    float angleScale = 50;   ///< Degrees off the blade's axis at which a vein's score falls to 1/e.
    float startScale = 0.7F; ///< Of the leaf's size: the distance from the base that does the same.
};
constexpr MidveinLimits midveins;

/// When a vein beside the midvein is a lateral primary.
struct PrimaryLimits {
    float farthestStart = 0.15F; ///< Of the midvein's reach, from the base. Further up, it is a secondary.
    float leastReach = 0.5F;     ///< Of the midvein's reach.
    float mostGap = 0.5F;        ///< Of its length. With more, it is pieced together from other veins.
    float basalPart = 0.5F;      ///< Of its length: where its width is compared with the midvein's.
    float leastSize = 0.38F;     ///< Width times reach, both as shares of the midvein's.
    int leastForPalmate = 3;     ///< Primaries: the midvein, and one on each side.
};
constexpr PrimaryLimits laterals;

/// When a branch of a primary is a secondary.
struct SecondaryLimits {
    float leastLength = 0.05F;     ///< Of the leaf's size, gaps apart. A shorter branch is a stub.
    float mostGap = 0.6F;          ///< Of its length. With more, it is pieced together from other veins.
    float leastReach = 0.35F;      ///< Of the way to the margin. Tertiaries end sooner.
    int marginProbes = 20;         ///< Places along that way at which the margin is looked for.
    float sureChord = 0.1F;        ///< Of the leaf's size. This long, it counts however far the margin is.
    double widthAboveMesh = 0.4;   ///< Of the way from the finest width to the secondaries' median.
    double widthWithoutMesh = 0.5; ///< Of that median, where the mask has no mesh to compare with.
};
constexpr SecondaryLimits secondaries;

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

/// When a vein of a parallel-veined leaf is of order 1.
struct ParallelLimits {
    float lengthDivisor = 20;     ///< It is at least the blade's length over this. Cross veins are shorter.
    double leastLengthwise = 0.5; ///< Of its length: the part that runs from base to apex.
};
constexpr ParallelLimits parallels;

/// The classes of veins that have no orders. docs/traits.md gives these values.
struct WidthClassLimits {
    float wide = 2.5F;   ///< In median widths.
    float medium = 1.5F; ///< In median widths.
};
constexpr WidthClassLimits classes;

float seenLength(const WholeVein& vein)
{
    return vein.length - vein.gapLength;
}

/// Of the veins that rise near the base, the one that best combines reach, width and the line of the blade.
int midveinOf(const Venation& venation, float size)
{
    const cv::Point2f base = *venation.base;
    const cv::Point2f centre = centreOf(venation.blade);
    // A peltate blade is all around its base, and has no line.
    const float bias = std::min(1.F, midveins.axisGain * lengthOf(centre - base) / size);
    const auto score = [&](const WholeVein& vein) {
        const cv::Point2f chord = vein.line.back().at - vein.line.front().at;
        const float offAxis = bias * angleBetween(vein.line.back().at - base, centre - base) / midveins.angleScale;
        const float start = lengthOf(vein.line.front().at - base) / (midveins.startScale * size);
        return lengthOf(chord) * seenLength(vein) / vein.length * std::sqrt(vein.width) *
               std::exp(-offAxis * offAxis - start * start);
    };
    return static_cast<int>(std::ranges::max_element(venation.veins, {}, score) - venation.veins.begin());
}

/// The veins beside the midvein that rise near the base and rival it in width and length. They lie on both sides.
std::vector<int> lateralPrimaries(const std::vector<WholeVein>& veins, const WholeVein& midvein, cv::Point2f base)
{
    const float span = lengthOf(midvein.line.back().at - base);
    std::vector<int> primaries;
    std::array<bool, 2> sides{};
    for (int index = 0; index < std::ssize(veins); ++index) {
        const WholeVein& vein = veins[index];
        const float start = lengthOf(vein.line.front().at - base);
        const float reach = lengthOf(vein.line.back().at - vein.line.front().at);
        if (&vein == &midvein || vein.marginal || start > laterals.farthestStart * span ||
            reach < laterals.leastReach * span || vein.gapLength > vein.length * laterals.mostGap)
            continue;
        const float width = vein.widthBetween(0, vein.length * laterals.basalPart) /
                            midvein.widthBetween(start, start + vein.length * laterals.basalPart);
        if (std::min(width, 1.F) * reach / span < laterals.leastSize)
            continue;
        primaries.push_back(index);
        sides.at(midvein.directionBetween(0, span).cross(vein.line.back().at - base) > 0 ? 1 : 0) = true;
    }
    return sides[0] && sides[1] ? primaries : std::vector<int>();
}

/// Whether a branch covers a fair part of the way to the margin.
bool spansBlade(const WholeVein& vein, const Region& blade, float size)
{
    const cv::Point2f start = vein.line.front().at;
    const cv::Point2f chord = vein.line.back().at - start;
    if (vein.marginal || seenLength(vein) < secondaries.leastLength * size ||
        vein.gapLength > secondaries.mostGap * vein.length)
        return false;
    for (int step = 1; step <= secondaries.marginProbes; ++step)
        if (!blade.contains(start +
                            chord * (static_cast<float>(step) / (secondaries.marginProbes * secondaries.leastReach))))
            return true;
    return lengthOf(chord) > secondaries.sureChord * size;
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

template <class OrderOf>
void assignEach(std::vector<WholeVein>& veins, const FixedOrders& fixed, const OrderOf& orderOf)
{
    for (int index = 0; index < std::ssize(veins); ++index)
        veins[index].rank = fixed.contains(index) ? fixed.at(index) : orderOf(veins[index]);
}

} // namespace

void assignBranchingOrders(Venation& venation, const FixedOrders& fixed)
{
    std::vector<WholeVein>& veins = venation.veins;
    const float size = leafSizeOf(venation.blade);
    FixedOrders known = fixed;
    const int midvein = midveinOf(venation, size);
    known.try_emplace(midvein, 1);
    for (const int index : lateralPrimaries(veins, veins[midvein], *venation.base))
        known.try_emplace(index, 1);
    const auto isMajorBranch = [&](const WholeVein& vein) {
        const bool ofPrimary = lengthOf(vein.line.front().at - *venation.base) < basalZone * size ||
                               (known.contains(vein.parent) && known.at(vein.parent) == 1);
        return ofPrimary && spansBlade(vein, venation.blade, size);
    };
    std::vector<int> branches;
    std::vector<Weighted> widths;
    for (int index = 0; index < std::ssize(veins); ++index) {
        if (const WholeVein& vein = veins[index]; !known.contains(index) && isMajorBranch(vein)) {
            branches.push_back(index);
            widths.push_back({vein.width, vein.length * vein.length * vein.width});
        }
    }
    const std::set<int> intersecondaries = intersecondariesAmong(branches, veins, midvein, size);
    const double secondaryWidth = quantileOf(widths, 0.5);
    // Where the mask holds the finest mesh, tertiaries stand out from it. Where it does not, branching alone tells
    // them.
    const double finestWidth = widthQuantile(venation.network, tertiaries.meshQuantile);
    const bool hasMesh = secondaryWidth > tertiaries.meshContrast * finestWidth;
    const double leastTertiary = hasMesh ? tertiaries.leastWidth * finestWidth : 0;
    const double leastSecondary = hasMesh ? std::lerp(finestWidth, secondaryWidth, secondaries.widthAboveMesh)
                                          : secondaryWidth * secondaries.widthWithoutMesh;
    assignEach(veins, known, [&](const WholeVein& vein) {
        if (vein.width >= leastSecondary && isMajorBranch(vein) &&
            !intersecondaries.contains(static_cast<int>(&vein - veins.data())))
            return 2;
        if (vein.parent >= 0 && veins[vein.parent].rank == 2 && vein.width >= leastSecondary &&
            isFork(vein, veins[vein.parent], venation.blade, size))
            return 2;
        const bool ofMajor = vein.parent < 0 || veins[vein.parent].rank <= highestMajorOrder;
        return ofMajor && vein.width >= leastTertiary ? 3 : highestOrder;
    });
    // Veins that set out from the base itself have yet to be given the midvein as their parent.
    int root = midvein;
    while (veins[root].parent >= 0)
        root = veins[root].parent;
    for (WholeVein& vein : veins)
        if (vein.parent < 0 && vein.rank > 1 && &vein != &veins[root] && vein.line.front().at == *venation.base)
            vein.parent = midvein;
    const auto primaries = std::ranges::count(veins, 1, &WholeVein::rank);
    venation.pattern = primaries >= laterals.leastForPalmate ? Pattern::Palmate : Pattern::Pinnate;
    const auto firstPrimary = static_cast<int>(std::ranges::find(veins, 1, &WholeVein::rank) - veins.begin());
    venation.midvein = veins[midvein].rank == 1 ? midvein : primaries > 0 ? firstPrimary : -1;
}

void assignParallelOrders(Venation& venation, cv::Point2f apex, const FixedOrders& fixed)
{
    const float least = lengthOf(apex - *venation.base) / parallels.lengthDivisor;
    assignEach(venation.veins, fixed, [&](const WholeVein& vein) {
        Mean lengthwise;
        for (size_t i = 1; i < vein.line.size(); ++i) {
            const cv::Point2f step = vein.line[i].at - vein.line[i - 1].at;
            lengthwise.add(runsLengthwise(vein.line[i].at, directionOf(step), *venation.base, apex) ? 1 : 0,
                           lengthOf(step));
        }
        if (vein.length >= least && lengthwise.value() > parallels.leastLengthwise)
            return 1;
        return vein.parent < 0 ? 2 : std::min(venation.veins[vein.parent].rank + 1, highestOrder);
    });
    venation.pattern = Pattern::Parallel;
}

void assignWidthClasses(Venation& venation)
{
    const float median = widthQuantile(venation.network, 0.5);
    for (WholeVein& vein : venation.veins)
        vein.rank = vein.width > classes.wide * median ? 1 : vein.width > classes.medium * median ? 2 : widthClassCount;
    venation.pattern = Pattern::NoBase;
}

} // namespace nervure
