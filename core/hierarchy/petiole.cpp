#include "core/hierarchy/petiole.h"

#include "core/graph/distance_transform.h"
#include "core/graph/network_builder.h"
#include "core/graph/skeleton.h"
#include "core/hierarchy/outline.h"
#include "core/image/canonical_pose.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// When a protrusion of the outline is a petiole. A leaf's size is the root of its area.
struct PetioleLimits {
    float workingSize = 450;       ///< In pixels. Any leaf is brought to this size.
    float mostZoom = 4;            ///< A leaf that is smaller still has no finer shape to show.
    float leastWorkingSide = 8;    ///< In pixels. A thinner leaf has no shape to go by.
    float axisSigma = 3;           ///< In working pixels. It takes out the steps of the medial axis.
    float leastBladeWidth = 0.13F; ///< Of the leaf's size. Where the leaf is broader, it is blade.
    float leastWidth = 0.005F;     ///< Of the leaf's size. Anything thinner is a hair or a scratch.
    float mostWidth = 0.08F;       ///< Of the leaf's size. Anything wider is a lobe.
    float modeTolerance = 0.15F;   ///< Of a width. Those this near to it count towards the commonest.
    float modeOffset = 0.01F;      ///< Of the leaf's size. It limits how far narrow widths are favoured.
    float flareWidth = 1.45F;      ///< Of the commonest width. The petiole ends where it grows wider.
    float leastFlare = 1.5F;       ///< Of that width: what it must widen to, as it does into a blade.
    size_t leastPoints = 4;        ///< Of the axis. Fewer give no direction to cut across.
    float evenTolerance = 0.2F;    ///< Of the commonest width. Within it, the sides count as parallel.
    float leastSlenderness = 1.1F; ///< Length with parallel sides, in widths. A tooth tapers sooner.
    float sureSlenderness = 3.5F;  ///< The same. No lobe or drip tip is even for so long.
    size_t mostCandidates = 12;    ///< Each costs a flood fill of the leaf.
};
constexpr PetioleLimits limits;

/// Where a petiole is cut from the blade.
struct CutLimits {
    float headingInWidths = 1.5F; ///< The last stretch of the petiole, which the cut is square to.
    float headingPixels = 2;      ///< Added to that, for thin petioles.
    float probeInWidths = 2;      ///< How far to each side the width at the cut is measured.
    float mostWidth = 1.2F;       ///< Of the petiole's width. A longer cut is already in the blade.
    size_t leastPoints = 3;       ///< Of the axis, which are left beyond the cut.
    float overshootPixels = 3;    ///< Beyond a width to each side, so that the cut goes right through.
    size_t seedDivisor = 3;       ///< The fill starts at the length over this, clear of the tip and the cut.
    int areaDivisor = 3;          ///< A part over the leaf's area over this is blade.
};
constexpr CutLimits cuts;

/// The medial axis of each protrusion of the outline, from its tip until the leaf is broad.
std::vector<Centreline> protrusionsOf(const Region& leaf, float size)
{
    const float zoom = std::min(limits.mostZoom, limits.workingSize / size);
    if (zoom * static_cast<float>(std::min(leaf.box.width, leaf.box.height)) < limits.leastWorkingSide)
        return {};
    const CanonicalPose pose(leaf.mask);
    cv::Mat1b small;
    cv::resize(pose.posed(leaf.mask), small, {}, zoom, zoom, zoom < 1 ? cv::INTER_AREA : cv::INTER_LINEAR_EXACT);
    small = small > 127;

    const DistanceTransform inLeaf(small, DistanceTransform::Beyond::Unset);
    const cv::Mat1b skeleton = skeletonOf(small);
    const cv::Point2f half(0.5F, 0.5F);
    const auto widthAt = [&](cv::Point pixel) { return (2 * inLeaf.at(pixel) - 1) / zoom; };
    struct Step {
        cv::Point pixel;
        int from = -1;
    };
    std::vector<cv::Point> pixels;
    cv::findNonZero(skeleton, pixels);
    std::vector<Step> steps;
    cv::Mat1b unwalked = skeleton.clone();
    for (const cv::Point pixel : pixels) {
        if (widthAt(pixel) > limits.leastBladeWidth * size) {
            steps.push_back({pixel});
            unwalked(pixel) = 0;
        }
    }
    std::vector<Centreline> axes;
    for (int index = 0; index < std::ssize(steps); ++index) {
        const cv::Rect around = grown({steps[index].pixel, cv::Size(1, 1)}, 1) & cv::Rect({}, small.size());
        cv::findNonZero(unwalked(around), pixels);
        unwalked(around) = 0;
        for (const cv::Point pixel : pixels)
            steps.push_back({around.tl() + pixel, index});
        if (!pixels.empty() || steps[index].from < 0)
            continue;
        for (int back = index; back >= 0; back = steps[back].from)
            pixels.push_back(steps[back].pixel);
        Centreline& axis = axes.emplace_back();
        for (const cv::Point2f point : smoothed(pixels, limits.axisSigma))
            axis.push_back({pose.original((point + half) / zoom - half) + cv::Point2f(leaf.box.tl()), widthAt(point)});
    }
    return axes;
}

struct Candidate {
    Centreline axis;
    size_t points = 0;     ///< Of the axis, before it flares into the blade.
    float slenderness = 0; ///< The length over which its width is even, in widths.
};

std::optional<Candidate> candidateOf(const Centreline& axis, float size)
{
    // The width that most of the axis's length shares.
    const auto sharing = [&](const VeinPoint& point) {
        return static_cast<float>(std::ranges::count_if(axis,
                                                        [&](const VeinPoint& other) {
                                                            return std::abs(other.width - point.width) <=
                                                                   limits.modeTolerance * point.width;
                                                        })) /
               std::sqrt(point.width + limits.modeOffset * size);
    };
    const float width = std::ranges::max(axis, {}, sharing).width;
    size_t points = axis.size();
    while (points > 0 && axis[points - 1].width > limits.flareWidth * width + size / limits.workingSize)
        --points;
    if (points < limits.leastPoints || width < limits.leastWidth * size || width > limits.mostWidth * size ||
        axis.back().width < limits.leastFlare * width)
        return std::nullopt;
    float even = 0;
    for (size_t i = 1; i < points; ++i)
        if (std::abs(axis[i].width - width) <= limits.evenTolerance * width + size / limits.workingSize / 2)
            even += lengthOf(axis[i].at - axis[i - 1].at);
    return even < limits.leastSlenderness * width ? std::nullopt : std::optional(Candidate{axis, points, even / width});
}

/// The part of the leaf beyond a cut across the petiole. Empty if the cut does not free it.
std::optional<Petiole> cutOff(const Region& leaf, const Candidate& candidate)
{
    Centreline line(candidate.axis.begin(), candidate.axis.begin() + static_cast<int>(candidate.points));
    const float width = line.back().width;
    const cv::Point2f along = directionOf(
        line.back().at - placeAlong(line, lengthOf(line) - cuts.headingInWidths * width - cuts.headingPixels));
    const cv::Point2f across(along.y, -along.x);
    const cv::Point2f origin = leaf.box.tl();
    // Beside a blunt base, the medial axis is still narrow when it is already in the blade.
    while (line.size() > cuts.leastPoints && widthAcross(leaf.mask, line.back().at - origin, across,
                                                         cuts.probeInWidths * width) > cuts.mostWidth * width + 1)
        line.pop_back();
    const VeinPoint root = line.back();
    const cv::Point2f half = (width + cuts.overshootPixels) * across;
    cv::Mat1b parts = leaf.mask.clone();
    drawCentreline(parts, leaf.box.tl(), {{root.at - half}, {root.at + half}}, 0);
    const cv::Point seed = line[line.size() / cuts.seedDivisor].at - origin;
    constexpr int freed = 1;
    if (!leaf.contains(seed + leaf.box.tl()) || parts(seed) == 0 ||
        cv::floodFill(parts, seed, freed) > leaf.area() / cuts.areaDivisor)
        return std::nullopt;
    return Petiole{Region::around(parts == freed, leaf.box.tl()), root.at, lengthOf(line) + line.front().width / 2,
                   candidate.slenderness > limits.sureSlenderness};
}

} // namespace

Region bladeWithout(const Petiole& petiole, const Region& leaf)
{
    Region blade = leaf.without(petiole.region);
    const cv::Point2f middle = centreOf(petiole.region);
    for (const Region& piece : blade.pieces())
        if (piece.area() < petiole.region.area() &&
            lengthOf(centreOf(piece) - middle) < lengthOf(centreOf(piece) - petiole.root))
            blade = blade.without(piece);
    return blade;
}

std::vector<Petiole> possiblePetiolesOf(const Region& leaf, std::optional<cv::Point2f> base)
{
    const float size = leafSizeOf(leaf);
    std::vector<Candidate> candidates;
    for (const Centreline& axis : protrusionsOf(leaf, size)) {
        const Foot foot = base ? footOn(axis, *base) : Foot{};
        if (foot.index >= cuts.leastPoints && foot.distance <= axis[foot.index].width && foot.index + 1 < axis.size())
            candidates.push_back({axis, foot.index + 1, size + foot.along});
        else if (const std::optional<Candidate> candidate = candidateOf(axis, size))
            candidates.push_back(*candidate);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::slenderness);
    std::vector<Petiole> petioles;
    for (size_t i = 0; i < std::min(candidates.size(), limits.mostCandidates); ++i) {
        // Each corner of a petiole's end has an axis of its own.
        const cv::Point middle = candidates[i].axis[candidates[i].points / 2].at;
        if (std::ranges::none_of(petioles, [&](const Petiole& other) { return other.region.contains(middle); }))
            if (const std::optional<Petiole> petiole = cutOff(leaf, candidates[i]))
                petioles.push_back(*petiole);
    }
    return petioles;
}

} // namespace nervure
