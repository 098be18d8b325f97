#include "core/leaves/shape.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace nervure {
namespace {

/// When an outline was made with a ruler or a blade. Pixels are the overview's.
struct StraightLimits {
    double tolerance = 1.8;         ///< In pixels, from the line.
    float leastLength = 14;         ///< In pixels. A leaf's teeth are shorter.
    double longShare = 0.6;         ///< Of the root of the area. No margin of a broad leaf is straight for so long.
    double longSpan = 0.35;         ///< Of its box's diagonal, likewise for a narrow leaf.
    double leastLong = 60;          ///< In pixels. On a smaller leaf any curve is within the tolerance.
    float leastAtCorner = 24;       ///< In pixels: the longer side at a right angle.
    double waver = 2.3;             ///< In pixels. A corner that stands out less from its neighbours is none.
    double cornerGap = 9;           ///< In pixels, for a rounded corner.
    float rightAngleCosine = 0.17F; ///< Ten degrees either way.
    float cutReach = 12;            ///< In pixels beyond a side's end. A gentle curve has not turned away by then,
    float cutDepth = 4;             ///< so a place this far in from the side's line is still inside.
    int frameMargin = 2;            ///< In pixels. An outline this near to the frame is on it.
};
constexpr StraightLimits straight;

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
};
constexpr ShapeLimits shapes;

std::vector<Contour> contoursOf(const Region& region, cv::RetrievalModes mode)
{
    std::vector<Contour> contours;
    cv::findContours(region.mask, contours, mode, cv::CHAIN_APPROX_NONE, region.box.tl());
    return contours;
}

/// Douglas and Peucker's method also leaves corners in the middle of a line, such as where it starts.
Contour cornersOf(const Contour& contour, double slack)
{
    Contour corners;
    cv::approxPolyDP(contour, corners, slack * straight.tolerance, true);
    for (size_t i = 0; i < corners.size() && corners.size() > 3;) {
        const cv::Point2f before = corners[(i + corners.size() - 1) % corners.size()];
        const cv::Point2f after = corners[(i + 1) % corners.size()];
        const cv::Point2f at = corners[i];
        if ((at - before).dot(after - at) > 0 &&
            std::abs((at - before).cross(after - before)) < slack * straight.waver * cv::norm(after - before))
            corners.erase(corners.begin() + static_cast<ptrdiff_t>(i));
        else
            ++i;
    }
    return corners;
}

Contour hullOf(const Contour& contour)
{
    Contour hull;
    cv::convexHull(contour, hull);
    return hull;
}

} // namespace

Contour contourOf(const Region& region)
{
    return std::ranges::max(contoursOf(region, cv::RETR_EXTERNAL), {}, &Contour::size);
}

std::vector<Side> sidesOf(const Region& region, double slack)
{
    const double longSide = std::max({straight.leastLong, straight.longShare * std::sqrt(region.area()),
                                      straight.longSpan * std::hypot(region.box.width, region.box.height)});
    std::vector<Side> all;
    for (const Contour& contour : contoursOf(region, cv::RETR_LIST)) {
        if (static_cast<float>(contour.size()) < 4 * straight.leastLength)
            continue;
        const Contour corners = cornersOf(contour, slack);
        std::vector<Side> sides;
        for (size_t i = 0; i < corners.size(); ++i)
            if (const Side side{corners[i], corners[(i + 1) % corners.size()]}; side.length() >= straight.leastLength)
                sides.push_back(side);
        for (size_t i = 0; i < sides.size(); ++i) {
            Side& side = sides[i];
            Side& next = sides[(i + 1) % sides.size()];
            if (cv::norm(next.from - side.to) < straight.cornerGap &&
                std::max(side.length(), next.length()) > straight.leastAtCorner &&
                std::abs(side.direction().dot(next.direction())) < straight.rightAngleCosine)
                side.ruled = next.ruled = true;
            side.ruled |= side.length() > longSide;
            const cv::Point2f beyond = straight.cutReach * side.direction();
            const cv::Point2f inwards = straight.cutDepth * cv::Point2f(side.direction().y, -side.direction().x);
            side.cut = !region.contains(side.to + beyond + inwards) && !region.contains(side.from - beyond + inwards);
        }
        all.insert(all.end(), sides.begin(), sides.end());
    }
    return all;
}

Border::Border(const Region& region, cv::Rect frame)
{
    const cv::Rect box = region.box;
    cv::Mat1b edge;
    cv::erode(region.mask, edge, cv::Mat(), {-1, -1}, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    edge = region.mask & ~edge;
    cv::Mat1b atFrame = edge.clone();
    if (const cv::Rect inner = grown(frame, -straight.frameMargin) & box; !inner.empty())
        atFrame(inner - box.tl()) = 0;
    cv::Mat1b lines(box.size(), 0);
    for (const Side& side : sidesOf(region))
        if (side.ruled)
            cv::line(lines, cv::Point(side.from) - box.tl(), cv::Point(side.to) - box.tl(), 255,
                     cvCeil(2 * straight.tolerance) + 1);
    all = {box, edge};
    onFrame = {box, atFrame};
    ruled = {box, lines & edge & ~atFrame};
}

Border::Shares Border::sharesIn(const Region& part) const
{
    const cv::Rect box = part.box & all.box;
    if (box.empty())
        return {};
    const auto count = [&](const Region& pixels) {
        return countBoth(pixels.mask(box - all.box.tl()), part.mask(box - part.box.tl()));
    };
    const int length = count(all);
    return {length, count(onFrame) / std::max<double>(length, 1), count(ruled) / std::max<double>(length, 1)};
}

double solidityOf(const Region& region)
{
    return region.area() / std::max(1.0, cv::contourArea(hullOf(contourOf(region))));
}

cv::Mat1f depthsOf(const Region& region)
{
    cv::Mat1f depths;
    cv::distanceTransform(region.within(grown(region.box, 1)), depths, cv::DIST_L2, cv::DIST_MASK_5);
    return depths(cv::Rect({1, 1}, region.box.size()));
}

double thicknessOf(const Region& region)
{
    return cv::norm(depthsOf(region), cv::NORM_INF);
}

bool isQuadrilateral(const Contour& contour)
{
    const Contour hull = hullOf(contour);
    const double area = cv::contourArea(contour);
    const double hullArea = cv::contourArea(hull);
    if (hullArea > shapes.leastRectangle * cv::minAreaRect(hull).size.area())
        return area > shapes.leastSolid * hullArea || area < shapes.mostHollow * hullArea;
    Contour corners;
    cv::approxPolyDP(hull, corners, shapes.cornerTolerance * cv::arcLength(hull, true), true);
    return corners.size() == 4 && cv::contourArea(corners) > shapes.leastQuadrilateral * hullArea &&
           area > shapes.leastSlantedSolid * hullArea;
}

bool isRound(const Contour& contour)
{
    const Contour hull = hullOf(contour);
    const double area = cv::contourArea(contour);
    cv::Point2f centre;
    float radius = 0;
    cv::minEnclosingCircle(hull, centre, radius);
    return area > shapes.leastDisc * std::numbers::pi * radius * radius &&
           area > shapes.leastDiscSolid * cv::contourArea(hull);
}

} // namespace nervure
