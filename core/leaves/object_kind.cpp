#include "core/leaves/object_kind.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace nervure {
namespace {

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
    if (hullArea > 0.93 * cv::minAreaRect(hull).size.area())
        return filledArea > 0.85 * hullArea || filledArea < 0.3 * hullArea;
    Outline corners;
    cv::approxPolyDP(hull, corners, 0.02 * cv::arcLength(hull, true), true);
    return corners.size() == 4 && cv::contourArea(corners) > 0.96 * hullArea && filledArea > 0.97 * hullArea;
}

/// A coin has a smooth edge, where a round leaf has teeth or a notch.
bool isRound(const Outline& hull, double filledArea)
{
    cv::Point2f centre;
    float radius = 0;
    cv::minEnclosingCircle(hull, centre, radius);
    return filledArea > 0.89 * std::numbers::pi * radius * radius && filledArea > 0.965 * cv::contourArea(hull);
}

bool isSurround(const SceneObject& object, const Outline& outline, double hullArea, const Overview& overview)
{
    const cv::Rect inner = grown(overview.frame(), -2);
    const auto onEdge = std::ranges::count_if(outline, [&](cv::Point point) { return !inner.contains(point); });
    const double edgeShare = static_cast<double>(onEdge) / static_cast<double>(outline.size());
    if (edgeShare < 0.15)
        return false;
    // A leaf that the frame cuts is solid, reaches well into the picture, and is coloured if the picture is.
    const bool solid = object.area > (object.green() ? 0.45 : 0.7) * hullArea;
    const bool deep = thicknessOf(object.region) > 0.08 * std::min(overview.lab.cols, overview.lab.rows);
    const bool coloured = !overview.inColour || object.chroma() > 10;
    return edgeShare > 0.9 || !(solid && deep && coloured);
}

/// On a micrograph, a thick vein or a dark patch has more of the same all around it.
bool standsClear(const SceneObject& object, const Overview& overview, const Background& background)
{
    const cv::Rect box = grown(object.region.box, 14) & overview.frame();
    const cv::Mat1b filled = withHolesFilled(object.region.within(box));
    const cv::Mat1b ring = dilated(filled, 14) & ~dilated(filled, 4);
    return cv::countNonZero(ring) > 0 && object.contrast > 3 * maskedMedian(background.contrast(box), ring) &&
           object.contrast > 1.25 * background.threshold;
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
    const bool mostlyGaps = object.area < 0.5 * filledArea;
    return mostlyGaps ? ObjectKind::Indistinct : ObjectKind::Leaf;
}

} // namespace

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
        return colour[2] > 3 && std::hypot(colour[1], colour[2]) > 10 ? 255 : 0;
    });
    return mask;
}

} // namespace nervure
