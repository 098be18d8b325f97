#include "core/leaves/edited_scene.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/leaf_finder.h"
#include "core/leaves/numbering.h"
#include "core/leaves/strokes.h"
#include "core/leaves/tissue.h"

namespace nervure {
namespace {

using Regions = std::vector<Region>;

/// The narrowest line that parts 8-connected pixels at every angle.
constexpr int cutWidth = 2;
/// Of a leaf: a part that a cut takes off it, and that belongs to the leaf which it lies against.
constexpr double mostSliver = 0.1;

int sharedArea(const Region& a, const Region& b)
{
    const cv::Rect box = a.box & b.box;
    return box.empty() ? 0 : cv::countNonZero(a.within(box) & b.within(box));
}

void add(Regions& leaves, Region object, cv::Point point)
{
    for (const Region& leaf : leaves)
        object = object.without(leaf);
    for (const Region& piece : object.pieces())
        if (piece.contains(point))
            leaves.push_back(piece);
}

/// The cut's own pixels go to the nearest part, so that splitting loses no area and joining again leaves no slit.
void shareOutTheRest(Region rest, Regions& parts)
{
    for (const Region& part : parts)
        rest = rest.without(part);
    for (int round = 0; round <= cutWidth; ++round) {
        for (Region& part : parts) {
            if (rest.empty())
                return;
            const cv::Rect near = grown(rest.box, 1);
            const Region taken = Region::around(dilated(part.within(near), 1) & rest.within(near), near.tl());
            part = part.united(taken);
            rest = rest.without(taken);
        }
    }
    parts.front() = parts.front().united(rest);
}

void split(Regions& leaves, const Region& cut)
{
    Regions result;
    std::vector<size_t> slivers;
    for (const Region& leaf : leaves) {
        Regions parts = sharedArea(leaf, cut) > 0 ? leaf.without(cut).pieces() : Regions{};
        // Teeth that the cut shaves off are not leaves.
        const int leastArea = leaf.area() / 200;
        std::erase_if(parts, [&](const Region& part) { return part.area() <= leastArea; });
        if (parts.size() < 2)
            parts = {leaf};
        else
            shareOutTheRest(leaf, parts);
        for (const Region& part : parts) {
            if (part.area() < mostSliver * leaf.area())
                slivers.push_back(result.size());
            result.push_back(part);
        }
    }
    // A line between leaves that the finder has parted already only moves the boundary.
    for (const size_t sliver : slivers) {
        const cv::Rect box = grown(result[sliver].box, cutWidth);
        const Region near{box, dilated(result[sliver].within(box), cutWidth)};
        const auto own =
            std::ranges::max_element(leaves, {}, [&](const Region& leaf) { return sharedArea(leaf, result[sliver]); });
        // Leaves that touch may share a few pixels.
        const auto isOwn = [&](const Region& other) { return 2 * sharedArea(other, *own) > other.area(); };
        const auto neighbour = std::ranges::max_element(
            result, {}, [&](const Region& other) { return isOwn(other) ? 0 : sharedArea(other, near); });
        if (!isOwn(*neighbour) && sharedArea(*neighbour, near) > 0)
            *neighbour = neighbour->united(std::exchange(result[sliver], {}));
    }
    std::erase_if(result, std::mem_fn(&Region::empty));
    leaves = result;
}

void join(Regions& leaves, const Region& line)
{
    Region joined;
    std::erase_if(leaves, [&](const Region& leaf) {
        const bool touched = sharedArea(leaf, line) > 0;
        if (touched)
            joined = joined.united(leaf);
        return touched;
    });
    leaves.push_back(joined);
}

/// Whether what was taken for a leaf is the ground around the true one: the whole frame, or a sheet of paper.
bool isGroundOf(const Region& found, const Region& inside, cv::Rect frame)
{
    constexpr int rimPx = 3;
    const cv::Rect box = grown(inside.box, rimPx) & frame;
    const cv::Mat1b rim = dilated(inside.within(box), rimPx) & ~inside.within(box);
    return found.area() == frame.area() || countBoth(rim, found.within(box)) > 0.98 * cv::countNonZero(rim);
}

void outline(Regions& leaves, const Region& inside, cv::Rect frame)
{
    if (inside.empty())
        return;
    std::erase_if(leaves, [&](const Region& leaf) {
        return sharedArea(leaf, inside) > leaf.area() / 2 || isGroundOf(leaf, inside, frame);
    });
    for (Region& leaf : leaves)
        leaf = leaf.without(inside);
    leaves.push_back(inside);
}

/// Whether the corrections have picked a leaf out of what was mistaken for a micrograph, and not just more tissue.
bool isLeafInField(const Regions& leaves, const LeafFinder& finder)
{
    if (leaves.empty() || finder.params().wholeFrame || finder.params().kind != SpecimenKind::Unknown ||
        leaves.front().mask.data == finder.leaves().front().mask.data)
        return false;
    const Overview& overview = finder.overview();
    return standsApart(overview.fromScan(std::ranges::max(leaves, {}, &Region::area)),
                       overview.fromScan(finder.leaves().front()), overview);
}

} // namespace

LeafParams withOwnKind(LeafParams params, const std::vector<LeafEdit>& edits)
{
    for (const LeafEdit& edit : edits)
        if (edit.kind == LeafEditKind::SetKind)
            params.kind = edit.specimen;
    return params;
}

Scene editedScene(const LeafFinder& finder, const std::vector<LeafEdit>& edits, const JobContext& job)
{
    const cv::Rect frame = finder.scan().frame();
    Regions leaves = finder.leaves();
    if (!finder.params().wholeFrame && !finder.params().imageIsMask)
        for (const OutlineExample& example : finder.params().examples)
            leaves = withExample(leaves, example, finder, job);

    LeafNumbering numbering(LeafMap::of(frame.size(), leaves));
    Regions exclusions;
    for (auto next = edits.begin(); next != edits.end();) {
        job.throwIfCancelled();
        const auto at = next++;
        const LeafEdit& edit = *at;
        switch (edit.kind) {
        case LeafEditKind::Drop:
            std::erase_if(leaves, [&](const Region& leaf) { return leaf.contains(edit.points.at(0)); });
            break;
        case LeafEditKind::Add:
            add(leaves, finder.objectAt(edit.points.at(0)), edit.points.at(0));
            break;
        case LeafEditKind::Split:
            split(leaves, Region::ofLine(edit.points, cutWidth, frame));
            break;
        case LeafEditKind::Join:
            join(leaves, Region::ofLine(edit.points, 1, frame));
            break;
        case LeafEditKind::Outline:
            outline(leaves, Region::ofPolygon(edit.points, frame), frame);
            break;
        case LeafEditKind::Exclude:
            exclusions.push_back(Region::ofPolygon(edit.points, frame));
            continue;
        case LeafEditKind::MarkLeaf:
        case LeafEditKind::MarkBackground:
            // Strokes in a row say together what is leaf and what is not.
            next = std::find_if_not(next, edits.end(), [](const LeafEdit& each) {
                return each.isStroke() || each.kind == LeafEditKind::SetKind;
            });
            leaves = withStrokes(leaves, {at, next}, finder, job);
            break;
        case LeafEditKind::SetKind:
            continue;
        case LeafEditKind::Renumber:
            numbering = LeafNumbering(LeafMap::of(frame.size(), leaves));
            continue;
        }
        numbering.follow(leaves);
    }
    std::erase_if(leaves, std::mem_fn(&Region::empty));
    const bool field = finder.showsField() && !isLeafInField(leaves, finder);
    const bool unknown = finder.kind() == SpecimenKind::Unknown || field != finder.showsField();
    const SpecimenKind kind = unknown && !leaves.empty() && !finder.params().imageIsMask
                                  ? kindOfLeaf(finder.overview().fromScan(std::ranges::max(leaves, {}, &Region::area)),
                                               false, finder.overview())
                                  : finder.kind();
    // Last, so that an outline drawn later does not bring the tape back.
    for (Region& leaf : leaves)
        for (const Region& exclusion : exclusions)
            leaf = leaf.without(exclusion);
    if (!exclusions.empty())
        numbering.follow(leaves);
    Scene scene{numbering.map(), finder.others()};
    scene.leaves.kind = kind;
    for (Leaf& leaf : scene.leaves.leaves)
        leaf.isField = field;
    // The user may have said that one of them is a leaf.
    std::erase_if(scene.others, [&](const OtherObject& other) {
        return other.kind != ObjectKind::Surround && scene.leaves.leafAt((other.box.tl() + other.box.br()) / 2);
    });
    return scene;
}

Scene findScene(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits, const JobContext& job)
{
    return editedScene(LeafFinder(scan, withOwnKind(params, edits), job), edits, job);
}

LeafMap findLeaves(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits,
                   const JobContext& job)
{
    return findScene(scan, params, edits, job).leaves;
}

Message noLeafFound(const std::string& imageName)
{
    return {NERVURE_TR("No leaf was found in %1. Leaves must stand out from a plain background, or fill the frame."),
            {imageName}};
}

} // namespace nervure
