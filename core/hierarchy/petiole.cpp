#include "core/hierarchy/petiole.h"

#include "core/graph/clearance.h"
#include "core/graph/network_builder.h"
#include "core/graph/skeleton.h"
#include "core/hierarchy/outline.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// Widths are shares of the leaf's size.
constexpr float workingSize = 450;
constexpr float narrowestStalk = 0.005F;
constexpr float widestStalk = 0.08F;
constexpr float narrowestBlade = 0.13F;

/// The medial axis of each thing that juts from the outline, from its tip until the leaf is broad.
std::vector<Centreline> limbsOf(const Region& leaf, float size)
{
    const float zoom = std::min(1.F, workingSize / size);
    if (zoom * static_cast<float>(std::min(leaf.box.width, leaf.box.height)) < 8)
        return {};
    cv::Mat1b small;
    cv::resize(leaf.mask, small, {}, zoom, zoom, cv::INTER_AREA);
    small = small > 127;
    const Clearance inLeaf(small, Clearance::Beyond::Unset);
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
        if (widthAt(pixel) > narrowestBlade * size) {
            steps.push_back({pixel});
            unwalked(pixel) = 0;
        }
    }
    std::vector<Centreline> limbs;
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
        Centreline& limb = limbs.emplace_back();
        for (const cv::Point2f point : smoothed(pixels, 3))
            limb.push_back({(point + half) / zoom - half + cv::Point2f(leaf.box.tl()), widthAt(point)});
    }
    return limbs;
}

struct Stalk {
    Centreline limb;
    size_t points = 0;     ///< Of the limb, before it flares into the blade.
    float slenderness = 0; ///< The length over which its width is even, in widths.
};

std::optional<Stalk> stalkOf(const Centreline& limb, float size)
{
    // The width that most of the limb's length shares.
    const auto sharing = [&](const VeinPoint& point) {
        return static_cast<float>(std::ranges::count_if(limb,
                                                        [&](const VeinPoint& other) {
                                                            return std::abs(other.width - point.width) <=
                                                                   0.15F * point.width;
                                                        })) /
               std::sqrt(point.width + 0.01F * size);
    };
    const float width = std::ranges::max(limb, {}, sharing).width;
    size_t points = limb.size();
    while (points > 0 && limb[points - 1].width > 1.45F * width + size / workingSize)
        --points;
    if (points < 4 || width < narrowestStalk * size || width > widestStalk * size || limb.back().width < 1.5F * width)
        return std::nullopt;
    float even = 0;
    for (size_t i = 1; i < points; ++i)
        if (std::abs(limb[i].width - width) <= 0.2F * width + size / workingSize / 2)
            even += lengthOf(limb[i].at - limb[i - 1].at);
    return even < 1.1F * width ? std::nullopt : std::optional(Stalk{limb, points, even / width});
}

/// The part of the leaf beyond a cut across the stalk. Empty if the cut does not free it.
std::optional<Petiole> cutOff(const Region& leaf, const Stalk& stalk)
{
    Centreline line(stalk.limb.begin(), stalk.limb.begin() + static_cast<int>(stalk.points));
    const float width = line.back().width;
    const cv::Point2f along = directionOf(line.back().at - placeAlong(line, lengthOf(line) - 1.5F * width - 2));
    const cv::Point2f across(along.y, -along.x);
    const cv::Point2f origin = leaf.box.tl();
    // Beside a blunt base, the medial axis is still narrow when it is already in the blade.
    while (line.size() > 3 && widthAcross(leaf.mask, line.back().at - origin, across, 2 * width) > 1.2F * width + 1)
        line.pop_back();
    const VeinPoint root = line.back();
    const cv::Point2f half = (width + 3) * across;
    cv::Mat1b parts = leaf.mask.clone();
    cv::line(parts, root.at - origin - half, root.at - origin + half, 0);
    const cv::Point seed = line[line.size() / 3].at - origin;
    constexpr int freed = 1;
    if (!leaf.contains(seed + leaf.box.tl()) || parts(seed) == 0 || cv::floodFill(parts, seed, freed) > leaf.area() / 3)
        return std::nullopt;
    return Petiole{Region::around(parts == freed, leaf.box.tl()), root.at, lengthOf(line) + line.front().width / 2,
                   stalk.slenderness > 3.5F};
}

} // namespace

std::vector<Petiole> stalksOf(const Region& leaf, std::optional<cv::Point2f> base)
{
    constexpr size_t mostTried = 12;
    const float size = leafSizeOf(leaf);
    std::vector<Stalk> stalks;
    for (const Centreline& limb : limbsOf(leaf, size)) {
        const Foot foot = base ? footOn(limb, *base) : Foot{};
        if (foot.index >= 3 && foot.distance <= limb[foot.index].width && foot.index + 1 < limb.size())
            stalks.push_back({limb, foot.index + 1, size + foot.along});
        else if (const std::optional<Stalk> stalk = stalkOf(limb, size))
            stalks.push_back(*stalk);
    }
    std::ranges::stable_sort(stalks, std::greater(), &Stalk::slenderness);
    std::vector<Petiole> petioles;
    for (size_t i = 0; i < std::min(stalks.size(), mostTried); ++i) {
        // Each corner of a petiole's end has a limb of its own.
        const cv::Point middle = stalks[i].limb[stalks[i].points / 2].at;
        if (std::ranges::none_of(petioles, [&](const Petiole& other) { return other.region.contains(middle); }))
            if (const std::optional<Petiole> petiole = cutOff(leaf, stalks[i]))
                petioles.push_back(*petiole);
    }
    return petioles;
}

} // namespace nervure
