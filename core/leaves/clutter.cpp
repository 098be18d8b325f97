#include "core/leaves/clutter.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/looks.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// Pixels are the overview's.
struct ClutterLimits {
    double leastInObject = 0.12; ///< Of an object's border: what is straight or on the frame, if there is clutter.
    std::array<double, 3> thicknesses{0.7, 0.45, 0.25}; ///< Of the object's. Blades are looked for at each in turn.
    double cardSolidity = 0.85;      ///< Of its hull. A ruler or a card is all of a piece, and a slide's rim is hollow.
    double leastRadius = 12;         ///< In pixels, of a blade.
    double leastFirstBlade = 0.08;   ///< Of the object. Less is a lump in the mountant.
    double overhang = 1.1;           ///< A blade is the discs that fit, enlarged by this to reach between its teeth.
    double leastNatural = 0.45;      ///< Of a blade's outline: what borders the background and is not straight.
    double leastLaterNatural = 0.75; ///< The same for any further blade.
    double mostOnFrame = 0.3;        ///< Of a blade's outline.
    double leastArea = 0.05;         ///< Of the blade's, in a limb of clutter. A petiole has less.
    double leastLength = 0.6;        ///< Likewise. A lobe has less.
    double leastFrameLength = 0.3;   ///< The same for one that lies along the frame.
    double leastArtificial = 0.3;    ///< Of a limb's border.
    int edgeDepth = 6;               ///< In pixels from those edges.
    float lobeRatio = 3;             ///< A look so many times nearer to the blade's than to theirs is a lobe's.
    float otherColour = 8;           ///< Its contrast with the blade, if it is not on the frame.
    double leastLookShare = 0.05;    ///< Of either. A rarer look may be a bit of the other.
    float leastNearer = 1.5F;        ///< A look must be this much nearer to one of them to overrule the shape.
    int band = 3;                    ///< In pixels, within which the sharpest edge between them is taken.
    int leastPiece = 60;             ///< In pixels.
};
constexpr ClutterLimits limits;

double diagonalOf(const Region& region)
{
    return std::hypot(region.box.width, region.box.height);
}

/// Dilation by a radius too large for a kernel.
Region reachOf(const Region& region, double radius)
{
    const cv::Rect box = grown(region.box, cvCeil(radius));
    cv::Mat1f distances;
    cv::distanceTransform(~region.within(box), distances, cv::DIST_L2, cv::DIST_MASK_5);
    return {box, distances <= radius};
}

/// `margin` is what lies near a natural edge. The first and thickest blade may lie more deeply in the clutter.
bool isBlade(const Region& blob, const Region& margin, const Border& border, bool first)
{
    const Contour contour = contourOf(blob);
    const auto length = static_cast<double>(contour.size());
    const auto natural =
        static_cast<double>(std::ranges::count_if(contour, [&](cv::Point pixel) { return margin.contains(pixel); }));
    return natural > (first ? limits.leastNatural : limits.leastLaterNatural) * length &&
           blob.intersected(border.onFrame).area() < limits.mostOnFrame * length;
}

/// A limb may hold a lobe of the leaf, but not along its straight edges.
std::vector<Look> looksOfClutter(const Region& limbs, const Region& hearts, const Border& border,
                                 const Overview& overview)
{
    const Region sure =
        limbs.intersected({border.all.box, dilated(border.onFrame.mask | border.ruled.mask, limits.edgeDepth)});
    std::vector<Look> ofEdges = looksIn(sure, overview, limits.leastLookShare);
    const std::vector<Look> ofLeaf = looksIn(hearts, overview, limits.leastLookShare);
    // A lobe's margin may be straight too, but is the lesser part of those edges.
    if (const Look usual = ofEdges.empty() ? Look() : ofEdges.front(); distanceTo(ofLeaf, usual) > limits.otherColour)
        std::erase_if(ofEdges, [&](const Look& look) {
            return limits.lobeRatio * distanceTo(ofLeaf, look) < cv::norm(look - usual);
        });
    std::vector<Look> looks = looksIn(limbs, overview, limits.leastLookShare);
    std::erase_if(looks, [&](const Look& look) {
        return limits.lobeRatio * distanceTo(ofLeaf, look) < distanceTo(ofEdges, look);
    });
    looks.insert(looks.end(), ofEdges.begin(), ofEdges.end());
    return looks;
}

/// By shape, a blade bulges into the limbs and loses its lobes to them. Where their looks differ, those decide.
Region partedByLooks(const Region& object, const Region& hearts, const Region& limbs, const std::vector<Look>& ofLimb,
                     const Overview& overview)
{
    const std::vector<Look> ofLeaf = looksIn(hearts, overview, 0);
    const cv::Rect box = object.box;
    const cv::Mat1b byShape = object.without(limbs).within(box);
    cv::Mat1b leaf = byShape.clone();
    for (const cv::Point pixel : sampleOf(object, box.area())) {
        const Look look = lookAt(pixel, overview);
        const float nearerLeaf = distanceTo(ofLimb, look) - distanceTo(ofLeaf, look);
        if (std::abs(nearerLeaf) > limits.leastNearer)
            leaf(pixel - box.tl()) = nearerLeaf > 0 ? 255 : 0;
    }
    // A pale tip may look like the clutter too, but is not joined to it.
    cv::Mat1b limb(box.size(), 0);
    for (const Region& piece : Region{box, object.mask & ~leaf}.pieces())
        if (!piece.intersected(limbs).empty())
            limb(piece.box - box.tl()) |= piece.mask;
    leaf = object.mask & ~limb;
    cv::Mat1i markers(box.size(), 0);
    markers.setTo(1, eroded(leaf, limits.band) | hearts.within(box));
    markers.setTo(2, (eroded(~leaf, limits.band) | ~object.mask) & ~hearts.within(box));
    const cv::Mat1b disputed = object.mask & dilated(limb, limits.band + 1);
    const cv::Mat1b settled = (leaf & ~disputed) | (disputed & (flooded(overview.smooth(box), markers) == 1));
    Region kept;
    for (const Region& piece : Region{box, opened(settled, 2)}.pieces())
        if (!piece.intersected(hearts).empty())
            kept = kept.united({piece.box, withHolesFilled(piece.mask)});
    return kept.intersected(object);
}

} // namespace

Region withoutClutter(const Region& object, const Overview& overview, std::vector<Region>& clutter)
{
    const Border border(object, overview.frame());
    if (border.sharesIn(object).artificial() < limits.leastInObject ||
        (isQuadrilateral(contourOf(object)) && solidityOf(object) > limits.cardSolidity))
        return object;
    const cv::Mat1f depths = depthsOf(object);
    const double thickest = cv::norm(depths, cv::NORM_INF);
    const Region natural = border.all.without(border.onFrame).without(border.ruled);
    const Region margin = natural.empty() ? natural : Region{natural.box, dilated(natural.mask, limits.band)};
    Region blades;
    Region hearts;
    for (const double share : limits.thicknesses) {
        const double radius = std::max(limits.leastRadius, share * thickest);
        std::vector<Region> candidates = Region{object.box, depths > radius}.pieces();
        std::ranges::stable_sort(candidates, std::greater(), &Region::area);
        for (const Region& heart : candidates) {
            if (!heart.intersected(blades).empty())
                continue;
            const Region blob = reachOf(heart, limits.overhang * radius + 2).intersected(object);
            if ((!blades.empty() || blob.area() > limits.leastFirstBlade * object.area()) &&
                isBlade(blob, margin, border, blades.empty())) {
                blades = blades.united(blob);
                hearts = hearts.united(heart);
            }
        }
    }
    if (blades.empty())
        return object;

    const Region blade = blades.largestPiece();
    Region limbs;
    for (const Region& limb : object.without(blades).pieces(cvCeil(limits.leastArea * blade.area())))
        if (const Border::Shares shares = border.sharesIn(limb);
            shares.artificial() > limits.leastArtificial &&
            diagonalOf(limb) >
                (shares.onFrame > limits.leastArtificial ? limits.leastFrameLength : limits.leastLength) *
                    diagonalOf(blade))
            limbs = limbs.united(limb);
    // Away from the frame, what has the leaf's own colour is a twig with more leaves, or a lobe with a cut edge.
    if (limbs.empty() || (border.sharesIn(limbs).onFrame == 0 &&
                          contrastOf(overview.colourOf(limbs), overview.colourOf(hearts)) < limits.otherColour))
        return object;
    const Region kept = partedByLooks(object, hearts, limbs, looksOfClutter(limbs, hearts, border, overview), overview);
    std::ranges::move(object.without(kept).pieces(limits.leastPiece), std::back_inserter(clutter));
    return kept;
}

} // namespace nervure
