#include "core/leaves/object_kind.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace nervure {
namespace {

/// When an object is too regular to be a leaf.
struct ShapeLimits {
    double leastRectangle = 0.93;     ///< The hull's share of the rectangle around it. An ellipse has 0.79.
    double leastSolid = 0.85;         ///< Of that hull, if it is a card or a ruler.
    double mostHollow = 0.3;          ///< Of that hull, if it is an L-shaped scale or an open frame.
    double cornerTolerance = 0.02;    ///< Of the hull's perimeter. A smaller bend is no corner.
    double leastQuadrilateral = 0.96; ///< Of the hull: what its four corners span, if the sides are straight.
    double leastSlantedSolid = 0.97;  ///< Of that hull. A rhombic leaf has teeth or hollows.
    double leastDisc = 0.89;          ///< Of the circle around it, which allows for a slant.
    double leastDiscSolid = 0.965;    ///< Of the hull. A round leaf has teeth or a notch.
    double leastFilled = 0.5;         ///< Of the area within its outline. Writing is mostly gaps.
};
constexpr ShapeLimits shapes;

/// When an object at the picture's edge is a frame or a shadow, and no leaf that is cut.
struct SurroundLimits {
    int edgePixels = 2;              ///< An outline this near to the edge is on it.
    double leastOnEdge = 0.15;       ///< Of the outline. With less, the object only touches the edge.
    double sureOnEdge = 0.9;         ///< Of the outline. With more, it goes all around.
    double leafSolidity = 0.7;       ///< Of the hull. A frame's corner fills less.
    double greenLeafSolidity = 0.45; ///< The same for something green, which may be a lobed leaf.
    double leafDepth = 0.08;         ///< Its thickest radius, of the shorter side. A shadow is a thin strip.
};
constexpr SurroundLimits surrounds;

/// When an object stands clear of the ring around it.
struct RingLimits {
    int ringStart = 4;           ///< In pixels, beyond its blurred edge and its shadow.
    int ringEnd = 14;            ///< In pixels: near enough to miss the next leaf.
    float overRing = 3;          ///< Its contrast over the ring's, which on a micrograph is much the same.
    double overThreshold = 1.25; ///< Its contrast over the threshold, which a stain barely passes.
};
constexpr RingLimits rings;

/// The colours of leaves, in Lab.
struct ColourLimits {
    float leastChroma = 10; ///< Below it are the greys of frames and shadows.
    float leastYellow = 3;  ///< Of b. Green, brown and red leaves all have some.
    float leastGreen = 5;   ///< Of both -a and b, for a green that is not a tinge or a cyan.
};
constexpr ColourLimits leafColours;

using Outline = std::vector<cv::Point>;

Outline outlineOf(const Region& region)
{
    std::vector<Outline> outlines;
    cv::findContours(region.mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE, region.box.tl());
    return std::ranges::max(outlines, {}, &Outline::size);
}

/// The radius of the largest disc that fits inside.
double thicknessOf(const Region& region)
{
    cv::Mat1f depth;
    cv::distanceTransform(region.within(grown(region.box, 1)), depth, cv::DIST_L2, cv::DIST_MASK_5);
    double deepest = 0;
    cv::minMaxLoc(depth, nullptr, &deepest);
    return deepest;
}

/// Four straight sides, which a sheet or label keeps when it is photographed at a slant.
bool isQuadrilateral(const Outline& hull, double filledArea)
{
    const double hullArea = cv::contourArea(hull);
    if (hullArea > shapes.leastRectangle * cv::minAreaRect(hull).size.area())
        return filledArea > shapes.leastSolid * hullArea || filledArea < shapes.mostHollow * hullArea;
    Outline corners;
    cv::approxPolyDP(hull, corners, shapes.cornerTolerance * cv::arcLength(hull, true), true);
    return corners.size() == 4 && cv::contourArea(corners) > shapes.leastQuadrilateral * hullArea &&
           filledArea > shapes.leastSlantedSolid * hullArea;
}

/// A coin has a smooth edge, where a round leaf has teeth or a notch.
bool isRound(const Outline& hull, double filledArea)
{
    cv::Point2f centre;
    float radius = 0;
    cv::minEnclosingCircle(hull, centre, radius);
    return filledArea > shapes.leastDisc * std::numbers::pi * radius * radius &&
           filledArea > shapes.leastDiscSolid * cv::contourArea(hull);
}

bool isSurround(const SceneObject& object, const Outline& outline, double hullArea, const Overview& overview)
{
    const cv::Rect inner = grown(overview.frame(), -surrounds.edgePixels);
    const auto onEdge = std::ranges::count_if(outline, [&](cv::Point point) { return !inner.contains(point); });
    const double edgeShare = static_cast<double>(onEdge) / static_cast<double>(outline.size());
    if (edgeShare < surrounds.leastOnEdge)
        return false;
    // A leaf that the frame cuts is solid, reaches well into the picture, and is coloured if the picture is.
    const bool solid = object.area > (object.green() ? surrounds.greenLeafSolidity : surrounds.leafSolidity) * hullArea;
    const bool deep = thicknessOf(object.region) > surrounds.leafDepth * std::min(overview.lab.cols, overview.lab.rows);
    const bool coloured = !overview.inColour || object.chroma() > leafColours.leastChroma;
    return edgeShare > surrounds.sureOnEdge || !(solid && deep && coloured);
}

/// On a micrograph, a thick vein or a dark patch has more of the same all around it.
bool standsClear(const SceneObject& object, const Overview& overview, const Background& background)
{
    const cv::Rect box = grown(object.region.box, rings.ringEnd) & overview.frame();
    const cv::Mat1b filled = withHolesFilled(object.region.within(box));
    const cv::Mat1b ring = dilated(filled, rings.ringEnd) & ~dilated(filled, rings.ringStart);
    return cv::countNonZero(ring) > 0 &&
           object.contrast > rings.overRing * maskedMedian(background.contrast(box), ring) &&
           object.contrast > rings.overThreshold * background.threshold;
}

ObjectKind kindOf(const SceneObject& object, const Overview& overview, const Background& background)
{
    const Outline outline = outlineOf(object.region);
    Outline hull;
    cv::convexHull(outline, hull);
    const double filledArea = cv::contourArea(outline);
    if (isSurround(object, outline, cv::contourArea(hull), overview))
        return ObjectKind::Surround;
    if (!standsClear(object, overview, background))
        return ObjectKind::Indistinct;
    if (isQuadrilateral(hull, filledArea) || isRound(hull, filledArea))
        return ObjectKind::Geometric;
    const bool mostlyGaps = object.area < shapes.leastFilled * filledArea;
    return mostlyGaps ? ObjectKind::Indistinct : ObjectKind::Leaf;
}

} // namespace

bool SceneObject::green() const
{
    return lab[1] < -leafColours.leastGreen && lab[2] > leafColours.leastGreen;
}

SceneObject examineObject(const Region& region, const Overview& overview, const Background& background)
{
    SceneObject object{.region = region, .area = region.area()};
    object.contrast = maskedMedian(background.contrast(region.box), region.mask);
    const cv::Scalar colour = cv::mean(overview.lab(region.box), region.mask);
    const cv::Scalar behind = cv::mean(background.lab(region.box), region.mask);
    object.lab = cv::Vec3d(colour.val);
    object.tint = static_cast<float>(std::hypot(colour[1] - behind[1], colour[2] - behind[2]));
    object.kind = kindOf(object, overview, background);
    return object;
}

cv::Mat1b leafColoured(const cv::Mat3f& lab)
{
    cv::Mat1b mask(lab.size());
    std::transform(lab.begin(), lab.end(), mask.begin(), [](const cv::Vec3f& colour) -> uchar {
        return colour[2] > leafColours.leastYellow && std::hypot(colour[1], colour[2]) > leafColours.leastChroma ? 255
                                                                                                                 : 0;
    });
    return mask;
}

} // namespace nervure
