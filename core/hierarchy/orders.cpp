#include "core/hierarchy/orders.h"

#include "core/base/statistics.h"
#include "core/hierarchy/vein_flow.h"
#include "core/hierarchy/vein_tree.h"

#include <algorithm>

namespace nervure {
namespace {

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
    const float bias = std::min(1.F, 8 * lengthOf(centre - base) / size);
    const auto merit = [&](const WholeVein& vein) {
        const cv::Point2f chord = vein.line.back().at - vein.line.front().at;
        const float stray = bias * angleBetween(vein.line.back().at - base, centre - base) / 50;
        const float rise = lengthOf(vein.line.front().at - base) / (0.7F * size);
        return lengthOf(chord) * seenLength(vein) / vein.length * std::sqrt(vein.width) *
               std::exp(-stray * stray - rise * rise);
    };
    return static_cast<int>(std::ranges::max_element(venation.veins, {}, merit) - venation.veins.begin());
}

/// The veins beside the midvein that rise near the base and rival it in width and length. They lie on both sides.
std::vector<int> lateralPrimaries(const std::vector<WholeVein>& veins, const WholeVein& midvein, cv::Point2f base)
{
    const float span = lengthOf(midvein.line.back().at - base);
    std::vector<int> primaries;
    std::array<bool, 2> sides{};
    for (int index = 0; index < std::ssize(veins); ++index) {
        const WholeVein& vein = veins[index];
        const float rise = lengthOf(vein.line.front().at - base);
        const float reach = lengthOf(vein.line.back().at - vein.line.front().at);
        if (&vein == &midvein || vein.marginal || rise > 0.15F * span || reach < 0.5F * span ||
            vein.gapLength > vein.length / 2)
            continue;
        const float width = vein.widthBetween(0, vein.length / 2) / midvein.widthBetween(rise, rise + vein.length / 2);
        if (std::min(width, 1.F) * reach / span < 0.38F)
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
    if (vein.marginal || seenLength(vein) < 0.05F * size || vein.gapLength > 0.6F * vein.length)
        return false;
    for (int step = 1; step <= 20; ++step)
        if (!blade.contains(start + chord * (static_cast<float>(step) / (20 * 0.35F))))
            return true;
    return lengthOf(chord) > 0.1F * size;
}

/// Whether a secondary's branch is one too: nearly as wide, at a sharp angle, and running on to the margin.
bool isFork(const WholeVein& vein, const WholeVein& parent, const Region& blade, float size)
{
    const float along = footOn(parent.line, vein.line.front().at).along;
    const cv::Point2f direction = vein.directionBetween(0, vein.length);
    return !vein.marginal && seenLength(vein) > 0.12F * size && vein.gapLength < vein.length / 4 &&
           vein.width > 0.7F * parent.widthBetween(along, along + vein.length) &&
           angleBetween(direction, parent.directionBetween(along - vein.length / 2, along + vein.length / 2)) < 60 &&
           !blade.contains(vein.line.back().at + 0.7F * vein.length * direction);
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
        const bool ofPrimary = lengthOf(vein.line.front().at - *venation.base) < hubShare * size ||
                               (known.contains(vein.parent) && known.at(vein.parent) == 1);
        return ofPrimary && spansBlade(vein, venation.blade, size);
    };
    std::vector<Weighted> widths;
    for (int index = 0; index < std::ssize(veins); ++index)
        if (!known.contains(index) && isMajorBranch(veins[index]))
            widths.push_back({veins[index].width, veins[index].length * veins[index].length * veins[index].width});
    const double secondaryWidth = quantileOf(widths, 0.5);
    // Where the mask holds the finest mesh, tertiaries stand out from it. Where it does not, branching alone tells
    // them.
    const double finestWidth = widthQuantile(venation.network, 0.35);
    const bool hasMesh = secondaryWidth > 2 * finestWidth;
    const double leastTertiary = hasMesh ? 1.2 * finestWidth : 0;
    const double leastSecondary = hasMesh ? std::lerp(finestWidth, secondaryWidth, 0.4) : secondaryWidth / 2;
    assignEach(veins, known, [&](const WholeVein& vein) {
        if (vein.width >= leastSecondary && isMajorBranch(vein))
            return 2;
        if (vein.parent >= 0 && veins[vein.parent].rank == 2 && vein.width >= leastSecondary &&
            isFork(vein, veins[vein.parent], venation.blade, size))
            return 2;
        const bool ofMajor = vein.parent < 0 || veins[vein.parent].rank <= 2;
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
    venation.pattern = primaries >= 3 ? Pattern::Palmate : Pattern::Pinnate;
    const auto firstPrimary = static_cast<int>(std::ranges::find(veins, 1, &WholeVein::rank) - veins.begin());
    venation.midvein = veins[midvein].rank == 1 ? midvein : primaries > 0 ? firstPrimary : -1;
}

void assignParallelOrders(Venation& venation, cv::Point2f apex, const FixedOrders& fixed)
{
    const float least = lengthOf(apex - *venation.base) / 20;
    assignEach(venation.veins, fixed, [&](const WholeVein& vein) {
        Mean lengthwise;
        for (size_t i = 1; i < vein.line.size(); ++i) {
            const cv::Point2f step = vein.line[i].at - vein.line[i - 1].at;
            lengthwise.add(runsLengthwise(vein.line[i].at, directionOf(step), *venation.base, apex) ? 1 : 0,
                           lengthOf(step));
        }
        if (vein.length >= least && lengthwise.value() > 0.5)
            return 1;
        return vein.parent < 0 ? 2 : std::min(venation.veins[vein.parent].rank + 1, highestOrder);
    });
    venation.pattern = Pattern::Parallel;
}

void assignWidthClasses(Venation& venation)
{
    const float median = widthQuantile(venation.network, 0.5);
    for (WholeVein& vein : venation.veins)
        vein.rank = vein.width > 2.5F * median ? 1 : vein.width > 1.5F * median ? 2 : widthClassCount;
    venation.pattern = Pattern::NoBase;
}

} // namespace nervure
