#include "core/leaves/leaf_objects.h"

#include "core/base/statistics.h"
#include "core/image/masks.h"
#include "core/image/run_pieces.h"
#include "core/image/tiles.h"
#include "core/leaves/clutter.h"
#include "core/leaves/foreign_parts.h"
#include "core/leaves/leaf_choice.h"
#include "core/leaves/shape.h"
#include "core/leaves/tissue.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// What belongs to an object. Pixels are the overview's, and colours in Lab.
struct ExtractionLimits {
    int lineRadius = 2;                ///< In pixels. Anything thinner is a petiole, a grid, a mark or writing.
    double leastShareOfFrame = 0.0003; ///< By area. Anything smaller is dust.
    int peelings = 4;                  ///< A label may lie on a slide that lies on a frame.
    double mostAreole = 0.003;         ///< Of the frame. A smaller gap may be one, and so is filled at first.
    double leastOpenShare = 0.015;     ///< Of a mesh: what shows the background.
    int leastAreoles = 40;             ///< Of a mesh. An eaten leaf has fewer holes.
    double veinQuantile = 0.9;         ///< Of an object's contrasts: that of its veins.
    double tissueQuantile = 0.25;      ///< That of its palest tissue.
    double leastOpaque = 0.3;    ///< Of an object: what is broad and of half its veins' contrast, unless it is a mesh.
    float opaqueContrast = 12;   ///< Tissue with less is not opaque, however faint the veins.
    double leastJoined = 0.3;    ///< Of a mesh's lines, in one piece. Letters are apart.
    double meshClosing = 0.8;    ///< Of an areole's width: the radius that closes open ones,
    int mostClosing = 16;        ///< in pixels at most.
    double mostCell = 0.3;       ///< Of a mesh. A larger gap is the middle of a frame.
    double ragged = 1.2;         ///< They are open if that shortens the outline by this factor.
    float glareShare = 0.12F;    ///< Of a leaf's contrast: what glare and JPEG spread around it,
    float mostGlare = 5;         ///< up to this. A white margin has more.
    int rim = 4;                 ///< In pixels: how far blur and glare carry an outline outwards.
    float mostEdgeContrast = 17; ///< A pixel with more is leaf, even beside a far darker one.
    float leastThinContrast = 0.2F; ///< Of the leaf's. A fainter line is a scratch or a shadow.
    double mostLump = 0.002;        ///< Of the frame. A smaller lump, such as a petiole's foot, counts as thin.
    int mostThinWidth = 4;          ///< Area over length, in line radii. A grid has more than one line's.
    double mostThinLength = 2;      ///< Of the leaf's span. A longer line is a ruler's edge.
    float holeContrast = 0.2F;      ///< Of the leaf's. Below it, the background shows through.
    int holeDivisor = 6;            ///< It must show in a hole's area over this, since the rim is blurred,
    int leastHolePixels = 2;        ///< and in this many pixels, since one may be noise.
    float plainTint = 12;           ///< A difference of tint that is beyond doubt.
};
constexpr ExtractionLimits limits;

/// What is taken for an object where a user points.
struct PickingLimits {
    int radius = 3;          ///< In pixels. The contrast there is the mean within it.
    float leastContrast = 3; ///< Anything fainter is the background's own grain.
};
constexpr PickingLimits picking;

/// The steps from what stands out to the outlines of objects.
class Extractor {
public:
    Extractor(const Overview& overview, const Background& background, SpecimenKind kind)
        : m_overview(overview), m_background(background), m_kind(kind),
          m_foreground{overview.frame(), cv::Mat1b(overview.lab.size())}, m_strong(overview.lab.size())
    {
        cv::Mat1b peaks;
        background.contrast.convertTo(peaks, CV_8U);
        cv::dilate(peaks, peaks, cv::Mat1b::ones(2 * limits.rim + 1, 2 * limits.rim + 1));
        for (int y = 0; y < peaks.rows; ++y)
            for (int x = 0; x < peaks.cols; ++x) {
                const float contrast = background.contrast(y, x);
                const float peak = peaks(y, x);
                const bool standsOut =
                    contrast > std::max(background.threshold, std::min(limits.glareShare * peak, limits.mostGlare));
                m_foreground.mask(y, x) = standsOut ? 255 : 0;
                m_strong(y, x) = standsOut && contrast > std::min(peak / 2, limits.mostEdgeContrast) ? 255 : 0;
            }
    }

    const Region& foreground() const { return m_foreground; }

    /// With their small gaps filled, so that a net of veins is one body.
    std::vector<Region> bodies() const
    {
        if (m_background.patterned)
            return thickPiecesOf(m_foreground);
        Region all = Region{m_foreground.box, closed(m_foreground.mask, limits.lineRadius) | m_foreground.mask}
                         .withHolesFilledUpTo(limits.mostAreole * m_foreground.box.area());
        // Straight edges show only without their blur.
        for (const Region& body : thickPiecesOf(all))
            all.mask(body.box) &= ~(body.mask & ~tightened(body).mask & m_foreground.mask(body.box));
        return thickPiecesOf(all);
    }

    std::vector<Region> thickPiecesOf(const Region& region) const
    {
        if (region.empty())
            return {};
        return Region{region.box, opened(region.mask, limits.lineRadius)}.pieces(
            cvCeil(limits.leastShareOfFrame * m_overview.frame().area()));
    }

    bool isMesh(const Region& body) const
    {
        const Region lines = body.intersected(m_foreground);
        const int area = lines.area();
        if (m_kind == SpecimenKind::FreshLeaf || area == 0)
            return false;
        if (m_kind != SpecimenKind::ClearedLeaf &&
            (area > (1 - limits.leastOpenShare) * body.area() ||
             RunPieces::between(lines.mask).list().size() < limits.leastAreoles ||
             isGreen(m_overview.colourOf(lines)) || isOpaque(body)))
            return false;
        return !lines.pieces(cvCeil(limits.leastJoined * area)).empty();
    }

    /// A skeleton with no marginal vein leaves its outermost areoles open, and so has a ragged outline.
    Region filledMesh(const Region& body) const
    {
        std::vector<Weighted> areoles;
        for (const Region& hole : body.intersected(m_foreground).holes())
            areoles.push_back({std::sqrt(hole.area()), static_cast<double>(hole.area())});
        const int radius =
            std::clamp(cvRound(limits.meshClosing * quantileOf(areoles, 0.5)), limits.lineRadius, limits.mostClosing);
        const cv::Rect box = grown(body.box, radius + 1);
        const Region whole = Region::around(closed(body.within(box), radius), box.tl());
        const bool ragged =
            static_cast<double>(contourOf(body).size()) > limits.ragged * static_cast<double>(contourOf(whole).size());
        return (ragged ? whole : body).withHolesFilledUpTo(limits.mostCell * body.area());
    }

    /// Their shadows are added to `taken`.
    std::vector<Region> solidsIn(const Region& body, cv::Mat1b& taken) const
    {
        std::vector<Region> solids;
        const float glare = std::min(limits.glareShare * quantileIn(m_background.contrast, body), limits.mostGlare);
        const cv::Mat1b clear = m_background.contrast(body.box) > std::max(glare, m_background.threshold);
        for (const Region& piece : thickPiecesOf({body.box, body.mask & clear})) {
            const Region shadow = shadowIn(piece, m_overview, m_background);
            shadow.addTo(taken);
            std::ranges::move(shadow.empty() ? std::vector{piece} : thickPiecesOf(piece.without(shadow)),
                              std::back_inserter(solids));
        }
        return solids;
    }

    /// Gives the leaves their thin parts from what is not `taken`, their exact edges and their true holes.
    void finish(std::vector<SceneObject>& leaves, const cv::Mat1b& taken) const
    {
        std::vector<Region> thin = Region{m_foreground.box, m_strong & ~taken}.pieces();
        for (SceneObject& leaf : leaves) {
            const float contrast = quantileIn(m_background.contrast, leaf.region);
            if (!leaf.mesh)
                leaf.region = withTrueHoles(tightened(leaf.region).largestPiece(), contrast);
            leaf.region = withThinParts(leaf.region, thin, contrast);
        }
        std::erase_if(leaves, [](const SceneObject& leaf) { return leaf.region.empty(); });
    }

private:
    /// Whether much of it is broad and of its full contrast, as veins are not.
    bool isOpaque(const Region& body) const
    {
        const cv::Mat1b strong =
            body.mask &
            (m_background.contrast(body.box) >
             std::max(limits.opaqueContrast, quantileIn(m_background.contrast, body, limits.veinQuantile) / 2));
        return cv::countNonZero(eroded(strong, limits.rim)) > limits.leastOpaque * body.area();
    }

    /// A blurred edge lies where the contrast is half the leaf's.
    Region tightened(const Region& leaf) const
    {
        const float contrast = quantileIn(m_background.contrast, leaf, limits.tissueQuantile);
        const cv::Mat1b inner = eroded(leaf.mask, limits.rim);
        return Region{leaf.box,
                      leaf.mask & (inner | m_strong(leaf.box) | (m_background.contrast(leaf.box) > contrast / 2))};
    }

    /// A hole shows the background. Anything else inside a leaf is a pale vein, a lesion or a highlight.
    Region withTrueHoles(const Region& leaf, float contrast) const
    {
        Region result{leaf.box, leaf.mask.clone()};
        for (const Region& hole : leaf.holes()) {
            const int clear = countBoth(hole.mask, m_background.contrast(hole.box) < limits.holeContrast * contrast);
            if (clear < std::max(limits.leastHolePixels, hole.area() / limits.holeDivisor))
                result.mask(hole.box - leaf.box.tl()) |= hole.mask;
        }
        return result;
    }

    /// Petioles, teeth and tips, but not a shadow, ink, a grid or a ruler's edge. They are taken out of `thin`.
    Region withThinParts(const Region& leaf, std::vector<Region>& thin, float contrast) const
    {
        if (leaf.empty())
            return leaf;
        const cv::Rect box = grown(leaf.box, 1);
        const Region near{box, dilated(leaf.within(box), 1)};
        const int span = std::max(leaf.box.width, leaf.box.height);
        const cv::Vec3f colour = m_overview.colourOf(leaf);
        std::vector<Region> own;
        cv::Rect all = leaf.box;
        std::erase_if(thin, [&](const Region& part) {
            const int length = std::max(part.box.width, part.box.height);
            if (part.intersected(near).empty() || length > limits.mostThinLength * span ||
                part.area() > limits.mostThinWidth * limits.lineRadius * length ||
                quantileIn(m_background.contrast, part) < limits.leastThinContrast * contrast ||
                isUntintedBeside(part, colour))
                return false;
            own.push_back(part);
            all |= part.box;
            return true;
        });
        Region whole{all, leaf.within(all)};
        for (const Region& part : own)
            whole.mask(part.box - all.tl()) |= part.mask;
        return whole;
    }

    /// Whether a line is grey or blue, where the leaf is neither.
    bool isUntintedBeside(const Region& line, const cv::Vec3f& leafColour) const
    {
        constexpr float leastTint = 3;
        const cv::Point at = line.box.tl();
        const cv::Vec3f colour = unpacked(cv::Vec3d(cv::mean(m_overview.lab(line.box), line.mask).val));
        const bool blue = colour[2] < std::min(leafColour[2], m_background.colourAt(at)[2]) - limits.plainTint;
        return blue ||
               (m_background.tintOf(leafColour, at) > limits.plainTint && m_background.tintOf(colour, at) < leastTint);
    }

    const Overview& m_overview;
    const Background& m_background;
    SpecimenKind m_kind;
    Region m_foreground;
    cv::Mat1b m_strong; ///< What has half of the highest contrast near it, and so is not the blur of an edge.
};

Region peeled(const Region& body, const Overview& overview, const Background& background, std::vector<Region>& removed)
{
    if (body.area() < limits.mostLump * overview.frame().area())
        return body;
    const size_t before = removed.size();
    const Region rest = withoutClutter(body, overview, removed);
    return removed.size() > before ? rest : withoutArtificialParts(body, overview, background, removed);
}

} // namespace

double SortedObjects::evidence() const
{
    double sum = 0;
    for (const SceneObject& leaf : leaves)
        sum += leaf.evidence();
    return sum;
}

SortedObjects objectsAgainst(const Background& background, const Overview& overview, SpecimenKind kind,
                             const JobContext& job)
{
    const Extractor extractor(overview, background, kind);
    std::vector<Region> removed;
    std::vector<Region> bodies = extractor.bodies();
    for (int round = 0; round < limits.peelings; ++round) {
        std::vector<Region> next;
        const size_t before = removed.size();
        for (const Region& body : bodies) {
            job.throwIfCancelled();
            std::ranges::move(extractor.thickPiecesOf(peeled(body, overview, background, removed)),
                              std::back_inserter(next));
        }
        bodies = next;
        if (removed.size() == before)
            break;
    }

    SortedObjects sorted;
    cv::Mat1b taken(overview.lab.size(), 0);
    for (const Region& part : removed) {
        part.addTo(taken);
        sorted.others.push_back(
            {Border(part, overview.frame()).onFrame.area() > 0 ? ObjectKind::Surround : ObjectKind::Geometric,
             part.box});
    }
    const Region foreign{overview.frame(), taken.clone()};
    std::vector<Region> meshes;
    std::vector<Region> solids;
    for (const Region& body : bodies) {
        job.throwIfCancelled();
        if (extractor.isMesh(body))
            meshes.push_back(extractor.filledMesh(body));
        else
            std::ranges::move(extractor.solidsIn(body, taken), std::back_inserter(solids));
    }
    std::vector<SceneObject> objects;
    objects.reserve(meshes.size() + solids.size());
    for (const Region& mesh : meshes)
        objects.push_back(examineObject(mesh, true, overview, background));
    for (const Region& solid : joinedAcrossTape(solids, foreign, overview))
        objects.push_back(examineObject(solid, false, overview, background));
    chooseLeaves(objects, overview, kind);

    for (const SceneObject& object : objects) {
        if (object.kind != ObjectKind::Indistinct || object.area > limits.mostLump * overview.frame().area())
            object.region.addTo(taken);
        if (object.kind == ObjectKind::Leaf)
            sorted.leaves.push_back(object);
        else
            sorted.others.push_back({object.kind, object.region.box});
    }
    extractor.finish(sorted.leaves, taken);
    return sorted;
}

Region objectAt(cv::Point point, Background background, const Overview& overview)
{
    const cv::Rect near = grown(cv::Rect(point, cv::Size(1, 1)), picking.radius) & overview.frame();
    background.threshold =
        std::min(background.threshold, static_cast<float>(cv::mean(background.contrast(near))[0]) / 2);
    if (background.threshold < picking.leastContrast / 2)
        return {};
    const Extractor extractor(overview, background, SpecimenKind::Unknown);
    for (const Region& body : extractor.bodies()) {
        if (!body.contains(point))
            continue;
        const bool mesh = extractor.isMesh(body);
        std::vector<SceneObject> objects{
            {.region = mesh ? extractor.filledMesh(body) : body.intersected(extractor.foreground()), .mesh = mesh}};
        extractor.finish(objects, body.within(overview.frame()));
        return objects.empty() ? Region() : objects.front().region;
    }
    return {};
}

} // namespace nervure
