#include "core/analysis/finished_leaf.h"

#include "core/base/error.h"

#include <algorithm>

namespace nervure {
namespace {

/// Of a leaf that is found mostly where a stored one lies. A smaller piece is only a difference in their outlines.
constexpr double leastOtherLeaf = 0.25;

FinishedLeaf unpackedIn(const StoredLeaf& stored, cv::Size frame)
{
    FinishedLeaf finished = stored.unpack(stored.bytes);
    if (const cv::Rect box = finished.leaf.region.box; (box & cv::Rect({}, frame)) != box)
        throw Error(NERVURE_TR("A leaf that was marked as done does not fit its picture. Reopen it."));
    return finished;
}

/// What the stored leaves leave of a found one.
std::optional<Leaf> restOf(const Leaf& found, const std::vector<Leaf>& stored, cv::Size frame)
{
    Region rest = found.region;
    for (const Leaf& leaf : stored)
        rest = rest.without(leaf.region);
    if (rest.area() == found.areaPx)
        return found;
    if (!rest.empty() && 2 * rest.area() < found.areaPx)
        rest = rest.largestPiece();
    if (rest.area() <= leastOtherLeaf * found.areaPx)
        return std::nullopt;
    Leaf leaf = LeafMap::of(frame, {rest}).leaves.front();
    leaf.isField = found.isField;
    return leaf;
}

} // namespace

FinishedLeaf FinishedLeaf::of(const Analysis& analysis, size_t leaf, const MeasuredLeaf& measured)
{
    const Leaf& own = analysis.leaves.leaves.at(leaf);
    const auto& [box, mask] = own.region;
    return {own, analysis.leaves.kind,
            measured.venation->mask.empty() ? Region() : Region{box, analysis.veins(box) & mask}, measured};
}

LeafMap withStoredLeaves(LeafMap found, const ImageEdits& edits)
{
    if (!edits.hasStoredLeaves())
        return found;
    LeafMap map{found.size, {}, found.kind};
    int highest = found.leaves.empty() ? 0 : found.leaves.back().number;
    for (const LeafNote& note : edits.notes) {
        if (!note.stored)
            continue;
        const FinishedLeaf finished = unpackedIn(*note.stored, found.size);
        map.leaves.push_back(finished.leaf);
        map.kind = edits.isFinished() ? finished.kind : map.kind;
        highest = std::max(highest, finished.leaf.number);
    }
    const std::vector<Leaf> stored = map.leaves;
    for (const Leaf& leaf : edits.isFinished() ? std::vector<Leaf>() : found.leaves) {
        if (std::optional<Leaf> rest = restOf(leaf, stored, found.size)) {
            rest->number = std::ranges::count(stored, leaf.number, &Leaf::number) > 0 ? ++highest : leaf.number;
            map.leaves.push_back(*rest);
        }
    }
    std::ranges::sort(map.leaves, {}, &Leaf::number);
    return map;
}

Analysis withStoredVeins(Analysis analysis, const ImageEdits& edits)
{
    analysis.finished.clear();
    if (!edits.hasStoredLeaves())
        return analysis;
    // Both may share their pixels with what the method found.
    analysis.veins = analysis.veins.clone();
    analysis.kept = analysis.kept.clone();
    for (const Leaf& leaf : analysis.leaves.leaves) {
        const auto& finished = analysis.finished.emplace_back(
            edits.isStored(leaf)
                ? std::make_shared<const FinishedLeaf>(unpackedIn(*edits.noteOn(leaf)->stored, analysis.leaves.size))
                : nullptr);
        for (cv::Mat1b* mask : {&analysis.veins, &analysis.kept}) {
            if (!finished || (mask->empty() && finished->veins.empty()))
                continue;
            if (mask->empty())
                *mask = cv::Mat1b(analysis.leaves.size, 0);
            finished->veins.within(leaf.region.box).copyTo((*mask)(leaf.region.box), leaf.region.mask);
        }
    }
    return analysis;
}

LabelMap withDoneLeavesTraced(const LabelMap& strokes, const ImageEdits& edits)
{
    cv::Mat1b labels = strokes.dense();
    for (const LeafNote& note : edits.notes) {
        if (!note.isDone() || note.stored->counts.vein == 0)
            continue;
        const FinishedLeaf finished = unpackedIn(*note.stored, labels.size());
        labels(finished.leaf.region.box).setTo(static_cast<int>(Label::NotVein), finished.leaf.region.mask);
        labels(finished.veins.box).setTo(static_cast<int>(Label::Vein), finished.veins.mask);
    }
    return LabelMap(labels);
}

} // namespace nervure
