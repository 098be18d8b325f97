#include "core/leaves/leaf_finder.h"

#include "core/image/masks.h"
#include "core/leaves/field.h"
#include "core/leaves/full_size.h"
#include "core/leaves/leaf_objects.h"
#include "core/leaves/necks.h"
#include "core/leaves/shape.h"
#include "core/leaves/tissue.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

struct FinderLimits {
    double overEarlier = 1.2;        ///< A smaller background must give this many times the evidence for leaves.
    double farWider = 3;             ///< One that is so many times wider
    double widerOverEarlier = 0.9;   ///< need give only this.
    double leastFirstStretch = 0.07; ///< Of the frame. The corners of a tight crop have more.
    double leastSheet = 0.25;        ///< Of what was taken for leaf. With so much plain paper in it, it is the sheet.
    double mostOnSheet = 0.45;       ///< Likewise: the leaves on a sheet.
    double leastDrop = 0.08;         ///< Likewise: the plain mountant around a larger one.
    double mostTreeSolidity = 0.25;  ///< Of its hull. What stands out from pale tissue is a tree of veins.
    double sureClear = 0.9;          ///< Of a leaf's surroundings. With so much background around it,
    double sureRuled = 0.3;          ///< and so little of its outline straight, it is whole.
    double sureArea = 0.03;          ///< Of the frame: such leaves, if they are no patches in a micrograph,
    double surePlain = 0.25;         ///< and the plain background.
};
constexpr FinderLimits limits;

bool isWholeLeaf(SpecimenKind kind)
{
    return kind == SpecimenKind::FreshLeaf || kind == SpecimenKind::ClearedLeaf;
}

cv::Mat1b halfMaskOf(const SortedObjects& objects, const Overview& overview)
{
    cv::Mat1b leaves(overview.lab.size(), 0);
    for (const SceneObject& leaf : objects.leaves)
        leaf.region.addTo(leaves);
    cv::resize(leaves, leaves, overview.half.size(), 0, 0, cv::INTER_NEAREST);
    return leaves;
}

/// Whether what was taken for a leaf is a sheet or a drop of mountant, with a plain stretch and `objects` on it. The
/// pale margin of a variegated leaf also has something green within it, but that is most of it.
bool isSheetUnder(const SortedObjects& objects, double plainArea, double leafArea, double wholeArea)
{
    const SceneObject largest = std::ranges::max(objects.leaves, {}, &SceneObject::area);
    if (largest.solidity < limits.mostTreeSolidity)
        return false;
    if (plainArea > limits.leastSheet * wholeArea && leafArea < limits.mostOnSheet * wholeArea)
        return true;
    return plainArea > limits.leastDrop * wholeArea && leafArea > limits.mostOnSheet * wholeArea &&
           !isGreen(largest.lab) && largest.clear > limits.sureClear;
}

/// Whole leaves on a wide, plain background need no second opinion.
bool isBeyondDoubt(const SortedObjects& objects, const Background& background)
{
    int area = 0;
    for (const SceneObject& leaf : objects.leaves)
        if (leaf.onFrame == 0 && leaf.clear > limits.sureClear && leaf.ruled < limits.sureRuled &&
            !isRound(contourOf(leaf.region)))
            area += leaf.area;
    return area > limits.sureArea * static_cast<double>(background.contrast.total()) &&
           background.plainShare > limits.surePlain;
}

} // namespace

LeafFinder::LeafFinder(Scan scan, const LeafParams& params, const JobContext& job)
    : m_scan(std::move(scan)), m_overview(m_scan), m_params(params), m_kind(params.kind)
{
    const bool overruledAsLeaf = isWholeLeaf(m_kind);
    if (params.wholeFrame || params.imageIsMask) {
        if (m_kind == SpecimenKind::Unknown && !params.imageIsMask)
            m_kind = kindOfField(Region::ofBox(m_overview.frame()), m_overview);
        m_showsField = m_kind != SpecimenKind::Unknown && !overruledAsLeaf;
        m_leaves.push_back(Region::ofBox(m_scan.frame()));
        return;
    }
    if (m_kind == SpecimenKind::Micrograph) {
        takeField(fieldOf(m_overview));
        return;
    }
    const SortedObjects objects = chooseBackground(job);
    if ((overruledAsLeaf && !objects.leaves.empty()) || isBeyondDoubt(objects, m_background)) {
        takeLeaves(objects, job);
        return;
    }
    const Region field = fieldOf(m_overview);
    if (showsOnlyTissue(field, m_overview, m_background, objects.leaves))
        takeField(field);
    else
        takeLeaves(objects, job);
}

Region LeafFinder::objectAt(cv::Point pixel) const
{
    if (m_background.contrast.empty() || !m_scan.frame().contains(pixel))
        return {};
    const Region object = nervure::objectAt(m_overview.fromScan(pixel), m_background, m_overview);
    return object.empty() ? object : withEdgeFromScan(object, m_overview, m_scan);
}

SortedObjects LeafFinder::chooseBackground(const JobContext& job)
{
    SortedObjects best;
    cv::Mat1b found(m_overview.half.size(), 0);
    cv::Mat1b sheet(m_overview.half.size(), 0);
    for (const PlainStretch& stretch : plainStretchesOf(m_overview)) {
        // A small stretch is the background only of what lies on a large one.
        if (stretch.area < limits.leastFirstStretch * static_cast<double>(found.total()) && best.leaves.empty() &&
            !isWholeLeaf(m_params.kind))
            continue;
        const bool paper = isPaperColoured(unpacked(cv::Vec3d(cv::mean(m_overview.half, stretch.mask).val)));
        // A smooth blade is plain too.
        const bool inLeaves = 2 * countBoth(stretch.mask, found) > stretch.area;
        if (inLeaves && !paper && !stretch.patterned)
            continue;
        if ((!inLeaves || stretch.patterned) && isBeyondDoubt(best, m_background))
            continue;
        const Background background(m_overview, stretch.mask, stretch.patterned);
        SortedObjects objects = objectsAgainst(background, m_overview, m_params.kind, job);
        const cv::Mat1b leaves = halfMaskOf(objects, m_overview);
        // Paper that has leaves on it is no leaf, however it stands out from the table.
        const bool isSheet =
            paper && !stretch.patterned && !objects.leaves.empty() &&
            (!inLeaves || isSheetUnder(objects, stretch.area, cv::countNonZero(leaves), cv::countNonZero(found)));
        // Only a part of a grainy sheet is plain, and its colour there does not hold under the leaves.
        const bool wider = stretch.patterned && stretch.area > limits.farWider * m_background.plainShare *
                                                                   static_cast<double>(found.total());
        if (!m_background.contrast.empty() && !(inLeaves && isSheet) &&
            (objects.evidence() <= (wider ? limits.widerOverEarlier : limits.overEarlier) * best.evidence() ||
             countBoth(leaves, sheet) > limits.leastSheet * cv::countNonZero(leaves)))
            continue;
        m_background = background;
        best = std::move(objects);
        found = leaves;
        if (isSheet)
            sheet = stretch.mask;
    }
    return best;
}

void LeafFinder::takeField(const Region& field)
{
    m_showsField = !isWholeLeaf(m_kind);
    if (m_kind == SpecimenKind::Unknown)
        m_kind = kindOfField(field, m_overview);
    m_leaves.push_back(enlargedToScan(withoutScaleBars(field, m_overview), m_overview));
}

void LeafFinder::takeLeaves(const SortedObjects& objects, const JobContext& job)
{
    if (m_kind == SpecimenKind::Unknown && !objects.leaves.empty()) {
        const SceneObject largest = std::ranges::max(objects.leaves, {}, &SceneObject::area);
        m_kind = kindOfLeaf(largest.region, largest.mesh, m_overview);
    }
    for (size_t i = 0; i < objects.leaves.size(); ++i) {
        const JobContext step = job.step(i, objects.leaves.size());
        const Region& object = objects.leaves[i].region;
        for (const Region& blade : m_kind == SpecimenKind::Grass ? std::vector{object} : bladesOf(object, m_overview))
            m_leaves.push_back(withEdgeFromScan(blade, m_overview, m_scan, step.silent()));
        step.report(1);
    }
    for (const OtherObject& other : objects.others)
        m_others.push_back({other.kind, m_overview.toScan(other.box)});
}

} // namespace nervure
