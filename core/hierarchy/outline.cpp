#include "core/hierarchy/outline.h"

#include "core/graph/centreline.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// How a region's contour becomes its outline.
struct OutlineLimits {
    float sigma = 1.5F; ///< In pixels. It takes out the grid's steps, and keeps teeth.
};
constexpr OutlineLimits limits;

} // namespace

Outline Outline::of(const Region& region, cv::Size frame)
{
    std::vector<std::vector<cv::Point>> contours;
    if (!region.empty())
        cv::findContours(region.mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE, region.box.tl());
    Outline outline;
    double pixels = 0;
    const cv::Rect inner(1, 1, frame.width - 2, frame.height - 2);
    for (const std::vector<cv::Point>& contour : contours) {
        outline.rings.push_back(smoothed(contour, limits.sigma, true));
        // A ring through the centres of the outermost pixels lies half a pixel inside the edge.
        outline.length += cv::arcLength(outline.rings.back(), true) + CV_PI;
        pixels += static_cast<double>(contour.size());
        outline.shareOnFrame += static_cast<double>(
            std::ranges::count_if(contour, [&](cv::Point pixel) { return !inner.contains(pixel); }));
    }
    outline.shareOnFrame /= std::max(pixels, 1.0);
    return outline;
}

double Outline::spanAlong(cv::Point2f direction) const
{
    double least = std::numeric_limits<double>::max();
    double most = -least;
    for (const auto& ring : rings) {
        for (const cv::Point2f point : ring) {
            least = std::min(least, point.ddot(direction));
            most = std::max(most, point.ddot(direction));
        }
    }
    return most - least + 1;
}

float leafSizeOf(const Region& leaf)
{
    return std::sqrt(static_cast<float>(leaf.area()));
}

cv::Point2f centreOf(const Region& region)
{
    const cv::Moments moments = cv::moments(region.mask, true);
    return cv::Point2d(region.box.tl()) + cv::Point2d(moments.m10, moments.m01) / moments.m00;
}

cv::Point2f principalAxisOf(const Region& region)
{
    const cv::Moments moments = cv::moments(region.mask, true);
    const double angle = std::atan2(2 * moments.mu11, moments.mu20 - moments.mu02) / 2;
    return cv::Point2d(std::cos(angle), std::sin(angle));
}

} // namespace nervure
