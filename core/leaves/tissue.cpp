#include "core/leaves/tissue.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <complex>

namespace nervure {
namespace {

/// When a whole field is leaf. Pixels are the overview's, and colours in Lab.
struct TissueLimits {
    double fineSigma = 0.7;        ///< In pixels at half the size. Finer detail is noise.
    int coarseWindow = 13;         ///< Likewise. Coarser detail is lighting.
    int detailWindow = 9;          ///< Likewise. It spans an areole, so that its middle is not blank.
    double leastDetail = 0.35;     ///< Of lightness. Paper has less.
    double mostBlank = 0.12;       ///< Of the field, in one piece. More is a background.
    double mostField = 0.99;       ///< Of the frame, if it has a surround.
    double leastOfField = 0.7;     ///< What stands out, if that surround was taken for the background.
    int lineRadius = 1;            ///< In pixels. It takes out grain and hairlines.
    int inset = 12;                ///< In pixels from the field's edge, where crossings are counted.
    int leastCrossings = 2;        ///< Of one side.
    int leastCrossedSides = 3;     ///< Leaves that overhang a sheet cross fewer.
    double leastClearShare = 0.6;  ///< Of what stands out: whole leaves on clean ground, if it is a crowded sheet.
    double leastLoneLeaf = 0.03;   ///< Of the field. On wood or cloth, a smaller leaf could be an areole.
    double leastLoneShare = 0.4;   ///< Of what stands out as much there. The rest is the grain.
    float plainTexture = 0.7F;     ///< Paper has less, and areoles more.
    double cutOnFrame = 0.15;      ///< Of its outline. With more, a leaf is cut by the frame,
    float cutPlainness = 0.1F;     ///< and must lie on paper with no more than this share of its texture,
    double mostCutOnFrame = 0.7;   ///< and have no more than this on the frame.
    double leastLeafShare = 0.2;   ///< Of what stands out. Less is a chance patch.
    double leastClear = 0.6;       ///< Of the largest leaf's surroundings.
    double mostHull = 0.95;        ///< Of the field. Even a tight crop leaves the corners clear.
    double mostTreeSolidity = 0.4; ///< In a close-up, the major veins stand out as one branching object.
    double leastAround = 0.1;      ///< Of a field: what is left of it around a leaf,
    float otherColour = 10;        ///< and has this contrast with the leaf,
    float otherTexture = 2.5F;     ///< or is this many times smoother.
    float paperLightness = 86;     ///< Paper is lighter than this,
    float paperChroma = 11;        ///< or has less chroma than this
    float dimPaperLightness = 55;  ///< and is lighter than this.
    float inkLightness = 55;       ///< Print is darker,
    double leastInk = 0.04;        ///< covers this much of a page,
    double mostWord = 0.03;        ///< and has no more of itself in one piece.
    float paperTexture = 0.8F;     ///< Between ruled lines. A cleared grass has more.
    double betweenLines = 0.25;    ///< The quantile of texture that lies there.
};
constexpr TissueLimits limits;

/// What tells the kinds of specimen apart.
struct KindLimits {
    int grainMargin = 6;            ///< In pixels, so that the outline's direction does not count.
    double cellSigma = 2.5;         ///< In pixels.
    int grainSamples = 30'000;      ///< Enough to meet thin lines.
    double leastParallel = 0.5;     ///< A net of veins has less, even with a midrib.
    double leastRectilinear = 0.45; ///< Print has more.
    double strapSolidity = 0.7;     ///< Of its hull. A compound leaf fills less.
    double strapLength = 6;         ///< Area over width squared. A willow's leaf has less.
    double cutStrapLength = 2;      ///< The same for a piece of one.
    double cutOnFrame = 0.1;        ///< Of the outline. With more, the leaf's length is not known.
    float greyChroma = 8;           ///< A stain gives more.
    float stainYellow = 0.25F;      ///< Of a. Safranin and the blue stains have less b, and red leaves more.
    float paleLightness = 72;       ///< A bleached leaf is lighter,
    float paleChroma = 16;          ///< and has less chroma.
    float netTexture = 2.5F;        ///< The minor veins of a cleared or X-rayed leaf give more,
    float netLightness = 35;        ///< and it is lighter than a glossy one,
    float brownLightness = 62;      ///< or if it has colour, than a spotted autumn leaf.
};
constexpr KindLimits kinds;

Grain grainAt(const std::vector<cv::Point>& pixels, const cv::Mat1b& lightness)
{
    std::complex<double> twice;
    std::complex<double> fourTimes;
    double sum = 1;
    for (const auto [x, y] : pixels) {
        // Scharr's weights, which favour no direction.
        std::complex<double> slope;
        for (const int aside : {-1, 0, 1})
            slope += (aside == 0 ? 10.0 : 3.0) *
                     std::complex<double>(lightness(y + aside, x + 1) - lightness(y + aside, x - 1),
                                          lightness(y + 1, x + aside) - lightness(y - 1, x + aside));
        const double weight = std::norm(slope);
        twice += slope * slope;
        fourTimes += slope * slope * slope * slope / std::max(weight, 1.0);
        sum += weight;
    }
    return {std::abs(twice) / sum, std::abs(fourTimes) / sum};
}

/// A wide stretch with no detail in it is a background, whatever else the frame holds.
bool hasBlankStretch(const Region& field, const Overview& overview)
{
    cv::Mat lightness;
    cv::extractChannel(overview.half, lightness, 0);
    lightness.convertTo(lightness, CV_32F, 100.0 / 255);
    cv::Mat1f fine;
    cv::Mat1f coarse;
    cv::GaussianBlur(lightness, fine, {}, limits.fineSigma);
    cv::blur(lightness, coarse, {limits.coarseWindow, limits.coarseWindow});
    cv::Mat1f detail = cv::abs(fine - coarse);
    cv::blur(detail, detail, {limits.detailWindow, limits.detailWindow});
    cv::Mat1b blank;
    cv::resize(detail < limits.leastDetail, blank, overview.lab.size(), 0, 0, cv::INTER_NEAREST);
    return !Region{field.box, blank(field.box) & field.mask}.pieces(cvCeil(limits.mostBlank * field.area())).empty();
}

/// Graph paper, ruled paper or print.
bool isPaper(const Region& field, const Overview& overview)
{
    const cv::Vec3f colour = overview.colourOf(field);
    if (colour[0] < (chromaOf(colour) < limits.paperChroma ? limits.dimPaperLightness : limits.paperLightness))
        return false;
    // Veins are joined up, and letters are not.
    cv::Mat1b lightness;
    cv::extractChannel(overview.lab(field.box), lightness, 0);
    const Region ink{field.box, (lightness < limits.inkLightness * 2.55) & field.mask};
    if (colour[0] > limits.paperLightness && ink.area() > limits.leastInk * field.area() &&
        ink.pieces(cvCeil(limits.mostWord * ink.area())).empty())
        return true;
    const Grain grain = grainOf(field, overview);
    return grain.isRectilinear() &&
           (!grain.isParallel() || quantileIn(overview.texture, field, limits.betweenLines) < limits.paperTexture);
}

/// Veins run out of a micrograph on every side. A sheet's edge is plain, or one long frame.
bool isCrossedAllAround(const cv::Mat1b& thick, const Region& field)
{
    cv::Mat1b inner;
    cv::erode(field.mask, inner, cv::Mat1b::ones(2 * limits.inset + 1, 2 * limits.inset + 1), {-1, -1}, 1,
              cv::BORDER_CONSTANT, 0);
    const Region rim = Region::around(inner, field.box.tl());
    if (rim.empty())
        return false;
    std::array<int, 4> changes{};
    const Contour contour = contourOf(rim);
    for (size_t i = 1; i < contour.size(); ++i) {
        const cv::Point at = contour[i] - rim.box.tl();
        const int side = (at.x * rim.box.height > at.y * rim.box.width ? 2 : 0) +
                         ((rim.box.width - at.x) * rim.box.height > at.y * rim.box.width ? 1 : 0);
        changes.at(side) += thick(contour[i]) != thick(contour[i - 1]) ? 1 : 0;
    }
    return std::ranges::count_if(changes, [](int count) { return count >= 2 * limits.leastCrossings; }) >=
           limits.leastCrossedSides;
}

struct View {
    Region field;
    int standingOut; ///< The area of all that differs from the background.
    bool crossed;
};

/// With little background to be seen, leaves could as well be areoles, or the tissue to either side of a midrib.
bool areBelievable(const std::vector<SceneObject>& leaves, const View& view, const Overview& overview,
                   const Background& background)
{
    double leafArea = 0;
    double wholeArea = 0;
    for (const SceneObject& leaf : leaves) {
        leafArea += leaf.area;
        wholeArea += leaf.onFrame == 0 ? leaf.area * leaf.clear : 0;
    }
    const SceneObject& largest = *std::ranges::max_element(leaves, {}, &SceneObject::area);
    const bool onPaper = isPaperColoured(background.colourAt(view.field.box.tl()));
    const int fieldArea = view.field.area();
    // Against a blank surround the field itself stands out, as a disc or square of fresh leaf does on paper.
    if (fieldArea < limits.mostField * overview.frame().area() && view.standingOut > limits.leastOfField * fieldArea)
        return onPaper && isGreen(largest.lab) && largest.onFrame == 0;
    if (largest.clear < limits.leastClear || largest.area > limits.mostHull * largest.solidity * fieldArea)
        return false;
    if (largest.onFrame == 0) {
        const int asStrong = cv::countNonZero(
            background.contrast > std::max(background.threshold, quantileIn(background.contrast, largest.region) / 2));
        const bool greenOnGrey =
            isGreen(largest.lab) && onPaper && !isGreen(background.colourAt(largest.region.box.tl()));
        if (greenOnGrey || largest.area > std::max(limits.leastLoneLeaf * fieldArea, limits.leastLoneShare * asStrong))
            return true;
    }
    if (onPaper && wholeArea > limits.leastClearShare * view.standingOut)
        return true;
    if (view.crossed || leafArea < limits.leastLeafShare * view.standingOut)
        return false;
    if (largest.onFrame > limits.cutOnFrame)
        return onPaper && background.texture < limits.cutPlainness * largest.texture &&
               largest.onFrame < limits.mostCutOnFrame;
    return background.texture < limits.plainTexture;
}

} // namespace

bool Grain::isParallel() const
{
    return parallel > kinds.leastParallel;
}

bool Grain::isRectilinear() const
{
    return rectilinear > kinds.leastRectilinear;
}

Grain grainOf(const Region& region, const Overview& overview)
{
    const cv::Rect room = grown(region.box, 1);
    const Region inner{room, eroded(region.within(room), kinds.grainMargin)};
    const std::vector<cv::Point> pixels = sampleOf(inner, kinds.grainSamples);
    cv::Mat1b lightness;
    cv::extractChannel(overview.lab, lightness, 0);
    const Grain fine = grainAt(pixels, lightness);
    // Cells hide the long veins of a grass until they are blurred away.
    cv::GaussianBlur(lightness, lightness, {}, kinds.cellSigma);
    return {std::max(fine.parallel, grainAt(pixels, lightness).parallel), fine.rectilinear};
}

bool showsOnlyTissue(const Region& field, const Overview& overview, const Background& background,
                     const std::vector<SceneObject>& leaves)
{
    cv::Mat1b thick(overview.lab.size(), 0);
    if (!background.contrast.empty())
        thick = opened(background.contrast > background.threshold, limits.lineRadius) & field.within(overview.frame());
    const int standingOut = cv::countNonZero(thick);
    // The veins of a cleared leaf that the frame cuts cross its sides too.
    for (const SceneObject& leaf : leaves)
        leaf.region.addTo(thick);
    const bool crossed = isCrossedAllAround(thick, field);
    const bool onlyVeins =
        leaves.empty() || std::ranges::max(leaves, {}, &SceneObject::area).solidity < limits.mostTreeSolidity;
    if (!onlyVeins && areBelievable(leaves, {field, standingOut, crossed}, overview, background))
        return false;
    return ((onlyVeins && crossed) || !hasBlankStretch(field, overview)) && !isPaper(field, overview);
}

SpecimenKind kindOfField(const Region& field, const Overview& overview)
{
    return grainOf(field, overview).isParallel() ? SpecimenKind::Grass : SpecimenKind::Micrograph;
}

SpecimenKind kindOfLeaf(const Region& leaf, bool mesh, const Overview& overview)
{
    if (leaf.empty())
        return SpecimenKind::Unknown;
    const cv::Vec3f lab = overview.colourOf(leaf);
    const double width = 2 * thicknessOf(leaf);
    const bool cut =
        Border(leaf, overview.frame()).sharesIn(leaf).onFrame > kinds.cutOnFrame || isQuadrilateral(contourOf(leaf));
    const bool strap = leaf.area() > (cut ? kinds.cutStrapLength : kinds.strapLength) * width * width;
    if (strap && solidityOf(leaf) > kinds.strapSolidity && grainOf(leaf, overview).isParallel())
        return SpecimenKind::Grass;
    if (isGreen(lab))
        return SpecimenKind::FreshLeaf;
    const bool stained = chromaOf(lab) > kinds.greyChroma && lab[2] < kinds.stainYellow * std::abs(lab[1]);
    const bool bleached = lab[0] > kinds.paleLightness && chromaOf(lab) < kinds.paleChroma;
    const bool netted = quantileIn(overview.texture, leaf) > kinds.netTexture &&
                        lab[0] > (chromaOf(lab) < kinds.paleChroma ? kinds.netLightness : kinds.brownLightness);
    return mesh || stained || bleached || netted ? SpecimenKind::ClearedLeaf : SpecimenKind::FreshLeaf;
}

bool standsApart(const Region& part, const Region& field, const Overview& overview)
{
    const Region around = field.without(part);
    if (part.empty() || around.area() < limits.leastAround * field.area() ||
        Border(part, overview.frame()).sharesIn(part).onFrame > kinds.cutOnFrame)
        return false;
    return contrastOf(overview.colourOf(part), overview.colourOf(around)) > limits.otherColour ||
           quantileIn(overview.texture, part) > limits.otherTexture * quantileIn(overview.texture, around);
}

} // namespace nervure
