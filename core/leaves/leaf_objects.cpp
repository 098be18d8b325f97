#include "core/leaves/leaf_objects.h"

#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <algorithm>

namespace nervure {
namespace {

/// Anything thinner than a disc of this radius is a line: a stalk, a grid, a ruler's marks or writing.
constexpr int lineRadius = 2;
constexpr double leastShareOfFrame = 0.0003;
constexpr double leastShareOfLargest = 0.02;

std::vector<SceneObject> thickObjects(const cv::Mat1b& mask, const Overview& overview, const Background& background,
                                      const JobContext& job)
{
    std::vector<SceneObject> objects;
    const PieceMap pieces(opened(mask, lineRadius));
    for (const PieceMap::Piece& piece : pieces.list) {
        job.throwIfCancelled();
        if (piece.area >= leastShareOfFrame * overview.frame().area())
            objects.push_back(examineObject({piece.box, pieces.maskOf(piece)}, overview, background));
    }
    return objects;
}

/// A leaf that lies against a frame is one object with it, until their colours tell them apart.
std::vector<SceneObject> leavesAgainstSurround(const std::vector<SceneObject>& objects, const Overview& overview,
                                               const Background& background, const JobContext& job)
{
    cv::Mat1b coloured(overview.lab.size(), 0);
    for (const SceneObject& object : objects)
        if (object.kind == ObjectKind::Surround)
            coloured(object.region.box) |= object.region.mask & leafColoured(overview.lab(object.region.box));
    std::vector<SceneObject> parts = thickObjects(coloured, overview, background, job);
    // Glare and stains along a frame are coloured too, but are not bordered by clean background.
    std::erase_if(parts, [&](const SceneObject& part) { return part.kind != ObjectKind::Leaf || part.tint < 15; });
    return parts;
}

std::vector<SceneObject> likeliestLeaves(const std::vector<SceneObject>& objects)
{
    std::vector<SceneObject> leaves;
    const auto take = [&](const auto& wanted) { std::ranges::copy_if(objects, std::back_inserter(leaves), wanted); };
    take([](const SceneObject& object) { return object.kind == ObjectKind::Leaf; });
    const auto largestArea = [&] { return leaves.empty() ? 0 : std::ranges::max(leaves, {}, &SceneObject::area).area; };
    // Green discs and strips are cut leaves, unless they are small beside whole ones, as markers are.
    const int largestWhole = largestArea();
    take([&](const SceneObject& object) {
        return object.kind == ObjectKind::Geometric && object.green() && object.area > 0.2 * largestWhole;
    });

    const double leastArea = leastShareOfLargest * largestArea();
    std::erase_if(leaves, [&](const SceneObject& leaf) { return leaf.area < leastArea; });
    // Among coloured leaves, something grey or blue is a tool, a shadow, a label or ink.
    if (std::ranges::any_of(leaves, [](const SceneObject& leaf) { return leaf.tint > 12; }))
        std::erase_if(leaves, [](const SceneObject& leaf) { return leaf.tint < 5 && leaf.chroma() < 12; });
    if (std::ranges::any_of(leaves, [](const SceneObject& leaf) { return leaf.lab[2] > 5; }))
        std::erase_if(leaves, [](const SceneObject& leaf) { return leaf.lab[2] < -8; });
    return leaves;
}

/// Gives the leaves back their stalks, teeth and tips, but not a grid or a ruler's edge that they lie on.
void attachThinParts(std::vector<SceneObject>& leaves, const cv::Mat1b& thin, cv::Rect frame)
{
    const PieceMap parts(thin);
    std::vector<bool> taken(parts.list.size());
    for (SceneObject& leaf : leaves) {
        const cv::Rect near = grown(leaf.region.box, 1) & frame;
        const cv::Mat1b touching = dilated(leaf.region.within(near), 1) & thin(near);
        std::vector<cv::Point> contacts;
        cv::findNonZero(touching, contacts);
        const int span = std::max(leaf.region.box.width, leaf.region.box.height);

        std::vector<PieceMap::Piece> own;
        cv::Rect box = leaf.region.box;
        for (const cv::Point contact : contacts) {
            const PieceMap::Piece& part = parts.list[parts.ids(contact + near.tl()) - 1];
            const int length = std::max(part.box.width, part.box.height);
            const bool network = part.area > 4 * lineRadius * length;
            if (!taken[part.id - 1] && length < 1.2 * span && !network) {
                taken[part.id - 1] = true;
                own.push_back(part);
                box |= part.box;
            }
        }
        cv::Mat1b mask = leaf.region.within(box);
        for (const PieceMap::Piece& part : own)
            mask(part.box - box.tl()) |= parts.maskOf(part);
        leaf.region = {box, mask};
    }
}

/// A hole shows the background. Anything else inside a leaf is a pale vein, a lesion or a highlight.
void fillFalseHoles(SceneObject& leaf, const Background& background)
{
    cv::Mat1b mask = leaf.region.mask.clone();
    const PieceMap holes(withHolesFilled(mask) & ~mask, 4);
    for (const PieceMap::Piece& hole : holes.list) {
        const cv::Mat1b inside = holes.maskOf(hole);
        const cv::Mat1b clear =
            inside & (background.contrast(hole.box + leaf.region.box.tl()) < 0.65 * background.threshold);
        if (cv::countNonZero(clear) < std::max(2, hole.area / 6))
            mask(hole.box) |= inside;
    }
    leaf.region.mask = mask;
}

} // namespace

SortedObjects objectsAgainst(const Background& background, const Overview& overview, const JobContext& job)
{
    cv::Mat1b foreground = background.contrast > background.threshold;
    // With no colour to go by, a pale midrib would part the blade in two.
    if (!overview.inColour)
        foreground |=
            closed(opened(foreground, 2 * lineRadius), 8) & (background.contrast > 0.4 * background.threshold);
    std::vector<SceneObject> objects = thickObjects(foreground, overview, background, job);
    std::ranges::move(leavesAgainstSurround(objects, overview, background, job), std::back_inserter(objects));
    std::vector<SceneObject> leaves = likeliestLeaves(objects);

    // Small lumps, such as the foot of a stalk, count as thin.
    cv::Mat1b thin = foreground.clone();
    for (const SceneObject& object : objects)
        if (object.kind != ObjectKind::Indistinct || object.area > 0.002 * overview.frame().area())
            thin(object.region.box) &= ~object.region.mask;
    // A leaf is a copy of its object, and shares that one's mask until its thin parts are attached.
    std::erase_if(objects, [&](const SceneObject& object) {
        return std::ranges::any_of(
            leaves, [&](const SceneObject& leaf) { return leaf.region.mask.data == object.region.mask.data; });
    });
    attachThinParts(leaves, thin, overview.frame());
    for (SceneObject& leaf : leaves)
        fillFalseHoles(leaf, background);
    return {leaves, objects};
}

SceneObject objectAt(cv::Point point, const Background& background, const Overview& overview)
{
    constexpr float leastContrast = 3;
    const cv::Rect near = grown(cv::Rect(point, cv::Size(1, 1)), 3) & overview.frame();
    Background lowered = background;
    lowered.threshold = std::min(background.threshold, static_cast<float>(cv::mean(background.contrast(near))[0]) / 2);
    if (lowered.threshold < leastContrast / 2)
        return {};
    const cv::Mat1b foreground = background.contrast > lowered.threshold;
    const cv::Mat1b thick = opened(foreground, lineRadius);
    const PieceMap pieces(thick);
    if (pieces.ids(point) == 0)
        return {};
    const PieceMap::Piece& piece = pieces.list[pieces.ids(point) - 1];
    std::vector objects{examineObject({piece.box, pieces.maskOf(piece)}, overview, lowered)};
    attachThinParts(objects, foreground & ~thick, overview.frame());
    fillFalseHoles(objects.front(), lowered);
    return objects.front();
}

} // namespace nervure
