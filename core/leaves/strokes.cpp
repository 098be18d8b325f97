#include "core/leaves/strokes.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/full_size.h"
#include "core/leaves/looks.h"
#include "core/leaves/necks.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace nervure {
namespace {

/// Distances are between looks, and pixels are the overview's.
struct StrokeLimits {
    int width = 3;                ///< In pixels, of a stroke.
    double leastLookShare = 0.04; ///< Of the strokes. Less is where a hand slipped over the edge.
    double alike = 7;             ///< Within this, two looks are of the same thing.
    double overruled = 3.5;       ///< A look that the finder took for the other side gives way within this,
    double usualOverruled = 2.5;  ///< but the usual background within only this, or a pale leaf would claim it.
    float sure = 0.6F;            ///< Of the distance to the other side. Beyond it, the picture's edges decide.
    float tie = 1.3F;             ///< Likewise. Up to it a stroke spreads, so that two on one colour meet at an edge.
    int band = 3;                 ///< In pixels, to either side of a new edge, within which the sharpest is taken.
    double leastLeaf = 0.0003;    ///< Of the frame.
    double leastPiece = 0.02;     ///< Of the largest, when a leaf falls apart.
    double mostArtificial = 0.4;  ///< Of the outline of something that only looks like an example's leaf.
    double leastShown = 0.0005;   ///< Of the frame: a look that a picture shows.
};
constexpr StrokeLimits limits;

struct Strokes {
    Strokes(std::span<const LeafEdit> edits, const Overview& overview)
    {
        for (const LeafEdit& edit : edits) {
            if (!edit.isStroke())
                continue;
            Polygon points;
            std::ranges::transform(edit.points, std::back_inserter(points),
                                   [&](cv::Point point) { return overview.fromScan(point); });
            points.push_back(points.back());
            const Region line = Region::ofLine(points, limits.width, overview.frame());
            auto [own, other] =
                edit.kind == LeafEditKind::MarkLeaf ? std::tie(leaf, background) : std::tie(background, leaf);
            own = own.united(line);
            other = other.without(line);
        }
    }

    bool empty() const { return leaf.empty() && background.empty(); }

    Region leaf;
    Region background;
};

bool showsMostOf(const std::vector<Look>& looks, const Overview& overview)
{
    const std::vector<Look> sample = sampledLooksIn(Region::ofBox(overview.frame()), overview);
    return 2 * std::ranges::count_if(looks,
                                     [&](const Look& look) {
                                         const auto near = std::ranges::count_if(sample, [&](const Look& shown) {
                                             return cv::norm(shown - look) < limits.alike;
                                         });
                                         return static_cast<double>(near) >
                                                limits.leastShown * static_cast<double>(sample.size());
                                     }) >=
           std::ssize(looks);
}

bool touches(const Region& a, const Region& b)
{
    const cv::Rect box = grown(a.box, 1) & grown(b.box, 1);
    return !box.empty() && countBoth(dilated(a.within(box), 1), b.within(box)) > 0;
}

/// The change that an example makes to a picture's leaves. With strokes, it goes only as far as they spread.
class Correction {
public:
    Correction(std::vector<Region> leaves, const OutlineExample& example, Strokes strokes, const LeafFinder& finder)
        : m_finder(finder), m_overview(finder.overview()), m_frame(m_overview.frame()), m_strokes(std::move(strokes)),
          m_leaves(std::move(leaves)), m_before(m_frame.size(), 0)
    {
        // If the finder told nothing apart, its opinion is worth nothing beside an example of both sides.
        const bool afresh = (m_leaves.empty() || (finder.showsField() && m_leaves.size() == 1)) &&
                            !example.leaf.empty() && !example.background.empty();
        if (afresh)
            m_leaves.clear();
        for (const Region& leaf : m_leaves)
            m_small.push_back(m_overview.fromScan(leaf));
        for (const Region& leaf : m_small)
            leaf.addTo(m_before);
        claim(example, afresh ? OutlineExample() : foundBeside(example));
        settleEdges();
    }

    std::vector<Region> leaves(const JobContext& job) const
    {
        const Region lost{m_frame, m_before & ~m_after};
        std::vector<Region> gains = Region{m_frame, m_after & ~m_before}.pieces();
        std::vector<Region> result;
        std::vector<Changed> changed;
        for (size_t i = 0; i < m_leaves.size(); ++i) {
            if (m_small[i].intersected(lost).empty() &&
                std::ranges::none_of(gains, [&](const Region& gain) { return touches(gain, m_small[i]); }))
                result.push_back(m_leaves[i]);
            else
                changed.push_back({m_small[i].without(lost), 1, m_small[i].pieces().size() > 1});
        }
        for (const Region& gain : gains) {
            Changed joined{gain};
            std::erase_if(changed, [&](const Changed& other) {
                if (!touches(gain, other.region))
                    return false;
                joined = {joined.region.united(other.region), joined.leaves + other.leaves,
                          joined.inPieces || other.inPieces};
                return true;
            });
            changed.push_back(joined);
        }
        for (const Changed& each : changed)
            for (const Region& leaf : leavesIn(each))
                result.push_back(withEdgeFromScan(leaf, m_overview, m_finder.scan(), job.silent()));
        return result;
    }

private:
    struct Changed {
        Region region;
        int leaves = 0;        ///< That it was made from.
        bool inPieces = false; ///< The user had joined them.
    };

    /// The looks that the finder took for leaf and for background, without those that the example overrules.
    OutlineExample foundBeside(const OutlineExample& example) const
    {
        OutlineExample found{looksIn({m_frame, eroded(m_before, limits.band)}, m_overview, 0),
                             looksIn({m_frame, eroded(~m_before, limits.band)}, m_overview, 0)};
        const Look usual = found.background.empty() ? Look() : found.background.front();
        std::erase_if(found.leaf,
                      [&](const Look& look) { return distanceTo(example.background, look) < limits.overruled; });
        std::erase_if(found.background, [&](const Look& look) {
            return distanceTo(example.leaf, look) < (look == usual ? limits.usualOverruled : limits.overruled);
        });
        return found;
    }

    void claim(const OutlineExample& taught, const OutlineExample& found)
    {
        const float tie = m_strokes.empty() ? 1 : limits.tie;
        const cv::Size half = m_overview.half.size();
        cv::Mat1b leaf(half);
        cv::Mat1b background(half);
        cv::Mat1b unsure(half);
        for (int y = 0; y < half.height; ++y)
            for (int x = 0; x < half.width; ++x) {
                const Look look = lookAt({2 * x, 2 * y}, m_overview);
                const float toLeaf = distanceTo(taught.leaf, look);
                const float toBackground = distanceTo(taught.background, look);
                const float toAnyLeaf = std::min(toLeaf, distanceTo(found.leaf, look));
                const float toAnyBackground = std::min(toBackground, distanceTo(found.background, look));
                leaf(y, x) = toLeaf < std::min(tie * toBackground, distanceTo(found.background, look)) &&
                                     toLeaf < limits.alike + toAnyLeaf
                                 ? 255
                                 : 0;
                background(y, x) = toBackground < std::min(tie * toLeaf, distanceTo(found.leaf, look)) &&
                                           toBackground < limits.alike + toAnyBackground
                                       ? 255
                                       : 0;
                unsure(y, x) =
                    std::min(toAnyLeaf, toAnyBackground) > limits.sure * std::max(toAnyLeaf, toAnyBackground) ? 255 : 0;
            }
        for (cv::Mat1b* mask : {&leaf, &background, &unsure})
            cv::resize(*mask, *mask, m_frame.size(), 0, 0, cv::INTER_NEAREST);

        m_claimed = cv::Mat1b(m_frame.size(), 0);
        markReached({m_frame, leaf & ~m_before}, m_strokes.leaf);
        for (const Region& each : m_small)
            markReached(each.intersected({m_frame, background}), m_strokes.background);
        m_unsure = unsure & m_claimed;
    }

    /// The blend along every edge looks like something else, and is too thin to be claimed.
    void markReached(const Region& claims, const Region& strokes)
    {
        if (claims.empty())
            return;
        const cv::Rect box = grown(claims.box, 1) & m_frame;
        for (const Region& piece : Region{box, opened(claims.within(box), 2)}.pieces())
            if (m_strokes.empty() || touches(piece, strokes))
                piece.addTo(m_claimed);
    }

    void settleEdges()
    {
        constexpr int leafMarker = 1;
        constexpr int backgroundMarker = 2;
        const cv::Mat1b leafStrokes = m_strokes.leaf.within(m_frame);
        const cv::Mat1b backgroundStrokes = m_strokes.background.within(m_frame);
        const cv::Mat1b wanted = m_before ^ m_claimed;
        const cv::Mat1b open =
            dilated(m_claimed | (leafStrokes & ~m_before) | (backgroundStrokes & m_before), limits.band);
        cv::Mat1i markers(m_frame.size(), backgroundMarker);
        markers.setTo(leafMarker, wanted);
        markers.setTo(0, open & (m_unsure | (dilated(wanted, limits.band) & dilated(~wanted, limits.band))));
        markers.setTo(leafMarker, leafStrokes & open);
        markers.setTo(backgroundMarker, backgroundStrokes & open);
        const cv::Mat1b flood = flooded(m_overview.smooth, markers) == leafMarker;
        m_after = (m_before & ~open) | (opened(flood, 1) & open);
        // Veins and spots in what is gained look like neither side.
        const Region gained{m_frame, m_after & ~m_before};
        for (const Region& hole : Region{m_frame, m_after}.holes())
            if (countBoth(hole.mask, backgroundStrokes(hole.box)) == 0 && touches(hole, gained))
                hole.addTo(m_after);
    }

    std::vector<Region> leavesIn(const Changed& changed) const
    {
        const int least = std::max(cvCeil(limits.leastLeaf * m_frame.area()),
                                   cvCeil(limits.leastPiece * changed.region.largestPiece().area()));
        std::vector<Region> pieces = changed.region.pieces(least);
        if (changed.leaves == 0)
            std::erase_if(pieces, [&](const Region& piece) {
                return m_strokes.empty() ? Border(piece, m_frame).sharesIn(piece).ruled > limits.mostArtificial
                                         : !touches(piece, m_strokes.leaf);
            });
        if (changed.inPieces && !pieces.empty())
            return {std::accumulate(pieces.begin(), pieces.end(), Region(), std::mem_fn(&Region::united))};
        // A stroke that joins two leaves means them to be one.
        if (!m_strokes.empty() && changed.leaves > 0)
            return pieces;
        std::vector<Region> blades;
        for (const Region& piece : pieces)
            std::ranges::move(m_finder.showsField() && Border(piece, m_frame).onFrame.area() > 0
                                  ? std::vector{piece}
                                  : bladesOf(piece, m_overview),
                              std::back_inserter(blades));
        return blades;
    }

    const LeafFinder& m_finder;
    const Overview& m_overview;
    cv::Rect m_frame;
    Strokes m_strokes;
    std::vector<Region> m_leaves;
    std::vector<Region> m_small; ///< The same in the overview.
    cv::Mat1b m_before;
    cv::Mat1b m_claimed; ///< What looks like the other side than it is on.
    cv::Mat1b m_unsure;
    cv::Mat1b m_after;
};

} // namespace

OutlineExample exampleOf(std::span<const LeafEdit> edits, const Overview& overview)
{
    const Strokes strokes(edits, overview);
    return {looksIn(strokes.leaf, overview, limits.leastLookShare),
            looksIn(strokes.background, overview, limits.leastLookShare)};
}

std::vector<Region> withStrokes(std::vector<Region> leaves, std::span<const LeafEdit> strokes, const LeafFinder& finder,
                                const JobContext& job)
{
    return Correction(std::move(leaves), exampleOf(strokes, finder.overview()), Strokes(strokes, finder.overview()),
                      finder)
        .leaves(job);
}

std::vector<Region> withExample(std::vector<Region> leaves, const OutlineExample& example, const LeafFinder& finder,
                                const JobContext& job)
{
    const Overview& overview = finder.overview();
    if (!showsMostOf(example.leaf, overview) || !showsMostOf(example.background, overview))
        return leaves;
    return Correction(std::move(leaves), example, Strokes({}, overview), finder).leaves(job);
}

} // namespace nervure
