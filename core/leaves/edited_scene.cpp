#include "core/leaves/edited_scene.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/leaf_finder.h"

namespace nervure {
namespace {

using Regions = std::vector<Region>;

/// The narrowest line that parts 8-connected pixels at every angle.
constexpr int cutWidth = 2;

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
    for (const Region& leaf : leaves) {
        Regions parts = sharedArea(leaf, cut) > 0 ? leaf.without(cut).pieces() : Regions{};
        // Teeth that the cut shaves off are not leaves.
        const int leastArea = leaf.area() / 200;
        std::erase_if(parts, [&](const Region& part) { return part.area() <= leastArea; });
        if (parts.size() < 2)
            parts = {leaf};
        else
            shareOutTheRest(leaf, parts);
        result.insert(result.end(), parts.begin(), parts.end());
    }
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

} // namespace

Scene editedScene(const LeafFinder& finder, const std::vector<LeafEdit>& edits, const JobContext& job)
{
    const cv::Rect frame = finder.frame();
    Regions leaves = finder.leaves();
    Regions exclusions;
    for (const LeafEdit& edit : edits) {
        job.throwIfCancelled();
        const cv::Point first = edit.points.at(0);
        switch (edit.kind) {
        case LeafEditKind::Drop:
            std::erase_if(leaves, [&](const Region& leaf) { return leaf.contains(first); });
            break;
        case LeafEditKind::Add:
            add(leaves, finder.objectAt(first), first);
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
            break;
        }
    }
    // Last, so that an outline drawn later does not bring the tape back.
    for (Region& leaf : leaves)
        for (const Region& exclusion : exclusions)
            leaf = leaf.without(exclusion);
    Scene scene{finder.kind(), LeafMap::of(frame.size(), leaves), finder.others()};
    // The user may have said that one of them is a leaf.
    std::erase_if(scene.others, [&](const OtherObject& other) {
        return other.kind != ObjectKind::Surround && scene.leaves.leafAt((other.box.tl() + other.box.br()) / 2);
    });
    return scene;
}

Scene findScene(const Scan& scan, const LeafParams& params, const std::vector<LeafEdit>& edits, const JobContext& job)
{
    return editedScene(LeafFinder(scan, params, job), edits, job);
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
