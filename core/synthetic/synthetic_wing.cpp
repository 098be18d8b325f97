#include "core/synthetic/synthetic_wing.h"

#include "core/base/random.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

constexpr int oversampling = 4;

/// `along` runs from the hinge at 0 to the tip at 1, and `across` from the leading edge at -1 to the trailing one at 1.
cv::Point placeOf(double along, double across)
{
    const double halfWidth = 245 * std::pow(along, 0.62) * std::pow(1 - along, 0.42);
    return cv::Point2d(610 - 570 * along, 225 + halfWidth * (across + 0.18)) * oversampling;
}

std::vector<cv::Point> lengthwise(double across, double until)
{
    std::vector<cv::Point> points;
    for (int i = 0; i <= 300; ++i) {
        const double share = i / 300.0;
        const double along = until * std::sin(share * CV_PI / 2);
        // A long vein runs out to the margin at its end.
        points.push_back(placeOf(along, std::lerp(across, across < 0 ? -1.0 : 1.0, std::pow(along / until, 14))));
    }
    return points;
}

} // namespace

cv::Mat1b generateWing(uint64_t seed)
{
    cv::Mat1b large(480 * oversampling, 640 * oversampling, 232);
    cv::fillPoly(large, std::vector{lengthwise(-1, 1), lengthwise(1, 1)}, 212);
    const auto vein = [&](const std::vector<cv::Point>& points, int level, double width) {
        cv::polylines(large, points, false, level, cvRound(width * oversampling));
    };
    vein(lengthwise(1, 1), 180, 2.5);
    for (const auto& [across, until] : {std::pair(-0.68, 0.88), {-0.3, 0.999}, {0.1, 0.985}, {0.5, 0.7}})
        vein(lengthwise(across, until), 150, 4);
    vein({placeOf(0.36, -0.3), placeOf(0.37, 0.1)}, 140, 4);
    vein({placeOf(0.54, 0.1), placeOf(0.52, 0.5)}, 140, 4);
    vein(lengthwise(-1, 1), 105, 5);

    cv::Mat1b wing;
    cv::resize(large, wing, large.size() / oversampling, 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(wing, wing, {}, 0.8);
    Random random{seed};
    for (uchar& level : wing)
        level = cv::saturate_cast<uchar>(random.normal(level, 1.5));
    return wing;
}

} // namespace nervure
