#include "core/leaves/leaf_objects.h"

#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <algorithm>

namespace nervure {
namespace {

/// Which objects are leaves, and what belongs to them. Pixels are the overview's, and colours in Lab.
struct LeafLimits {
    int lineRadius = 2;                ///< In pixels. Anything thinner is a petiole, a grid, a mark or writing.
    double leastShareOfFrame = 0.0003; ///< By area. Anything smaller is dust.
    double leastShareOfLargest = 0.02; ///< Of the largest leaf's area. Anything smaller is a crumb.
    double leastCutLeaf = 0.2;         ///< Of the largest whole leaf's area. A smaller green shape is a marker.
    float leastTintAtFrame = 15;       ///< Glare and stains along a frame are less coloured than a leaf.
    float colouredTint = 12;           ///< One leaf this far from the background's hue shows that leaves have colour.
    float greyTint = 5;                ///< Among such leaves, a tool or a shadow has less tint than this,
    float greyChroma = 12;             ///< and less chroma than this.
    float leafYellow = 5;              ///< Of b. One leaf above it shows that the light is not blue.
    float inkBlue = -8;                ///< Of b. Beside such a leaf, anything below it is ink or a label.
    int bladeRadius = 4;               ///< In pixels. Only what is this thick is closed over, so that no grid is.
    int midribRadius = 8;              ///< In pixels: the widest pale midrib that is closed in a grey picture.
    double midribContrast = 0.4;       ///< Of the threshold. A midrib has some, and a gap between leaves none.
    double mostLump = 0.002;           ///< Of the frame. A smaller lump, such as a petiole's foot, counts as thin.
    int mostThinWidth = 4;             ///< Area over length, in line radii. A grid has more than one line's.
    double mostThinLength = 1.2;       ///< Of the leaf's span. A longer line is a ruler's edge.
    double holeContrast = 0.65;        ///< Of the threshold. Below it, the background shows through.
    int holeDivisor = 6;               ///< It must show in a hole's area over this, since the rim is blurred,
    int leastHolePixels = 2;           ///< and in this many pixels, since one may be noise.
};
constexpr LeafLimits limits;

/// What is taken for an object where a user points.
struct PickingLimits {
    int radius = 3;          ///< In pixels. The contrast there is the mean within it.
    float leastContrast = 3; ///< Anything fainter is the background's own grain.
};
constexpr PickingLimits picking;

std::vector<SceneObject> thickObjects(const cv::Mat1b& mask, const Overview& overview, const Background& background,
                                      const JobContext& job)
{
    std::vector<SceneObject> objects;
    const PieceMap pieces(opened(mask, limits.lineRadius));
    for (const PieceMap::Piece& piece : pieces.list) {
        job.throwIfCancelled();
        if (piece.area >= limits.leastShareOfFrame * overview.frame().area())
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
    std::erase_if(parts, [&](const SceneObject& part) {
        return part.kind != ObjectKind::Leaf || part.tint < limits.leastTintAtFrame;
    });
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
        return object.kind == ObjectKind::Geometric && object.green() &&
               object.area > limits.leastCutLeaf * largestWhole;
    });

    const double leastArea = limits.leastShareOfLargest * largestArea();
    std::erase_if(leaves, [&](const SceneObject& leaf) { return leaf.area < leastArea; });
    // Among coloured leaves, something grey or blue is a tool, a shadow, a label or ink.
    if (std::ranges::any_of(leaves, [](const SceneObject& leaf) { return leaf.tint > limits.colouredTint; }))
        std::erase_if(leaves, [](const SceneObject& leaf) {
            return leaf.tint < limits.greyTint && leaf.chroma() < limits.greyChroma;
        });
    if (std::ranges::any_of(leaves, [](const SceneObject& leaf) { return leaf.lab[2] > limits.leafYellow; }))
        std::erase_if(leaves, [](const SceneObject& leaf) { return leaf.lab[2] < limits.inkBlue; });
    return leaves;
}

/// Gives the leaves back their petioles, teeth and tips, but not a grid or a ruler's edge that they lie on.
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
            const bool network = part.area > limits.mostThinWidth * limits.lineRadius * length;
            if (!taken[part.id - 1] && length < limits.mostThinLength * span && !network) {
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
        const cv::Mat1b clear = inside & (background.contrast(hole.box + leaf.region.box.tl()) <
                                          limits.holeContrast * background.threshold);
        if (cv::countNonZero(clear) < std::max(limits.leastHolePixels, hole.area / limits.holeDivisor))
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
        foreground |= closed(opened(foreground, limits.bladeRadius), limits.midribRadius) &
                      (background.contrast > limits.midribContrast * background.threshold);
    std::vector<SceneObject> objects = thickObjects(foreground, overview, background, job);
    std::ranges::move(leavesAgainstSurround(objects, overview, background, job), std::back_inserter(objects));
    std::vector<SceneObject> leaves = likeliestLeaves(objects);

    cv::Mat1b thin = foreground.clone();
    for (const SceneObject& object : objects)
        if (object.kind != ObjectKind::Indistinct || object.area > limits.mostLump * overview.frame().area())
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
    const cv::Rect near = grown(cv::Rect(point, cv::Size(1, 1)), picking.radius) & overview.frame();
    Background lowered = background;
    lowered.threshold = std::min(background.threshold, static_cast<float>(cv::mean(background.contrast(near))[0]) / 2);
    if (lowered.threshold < picking.leastContrast / 2)
        return {};
    const cv::Mat1b foreground = background.contrast > lowered.threshold;
    const cv::Mat1b thick = opened(foreground, limits.lineRadius);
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
