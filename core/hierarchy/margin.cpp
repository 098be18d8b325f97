#include "core/hierarchy/margin.h"

#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <ranges>

namespace nervure {
namespace {

/// When a bend of the margin is a tip. Lengths are in cells along the margin.
struct MarginLimits {
    float sigma = 2;    ///< Of the smoothing.
    int reach = 9;      ///< To each side of a place, over which the turn is taken.
    float heading = 18; ///< The last stretch of a vein, whose direction leads on to the margin.
    int broadReach = 22;
    int spacing = 7;      ///< Of two bends this near, only the sharper is a tip.
    float leastTurn = 18; ///< In degrees. The side of an entire leaf turns by less.
};
constexpr MarginLimits limits;

} // namespace

cv::Point2f landingOf(const Centreline& line, const cv::Mat1b& blade)
{
    const cv::Point2f heading = directionOf(line.back().at - placeAlong(line, lengthOf(line) - limits.heading));
    cv::Point2f place = line.back().at;
    while (heading != cv::Point2f() && blade(cv::Point(place + heading)) != 0)
        place += heading;
    return place;
}

std::vector<MarginTip> tipsOf(const cv::Mat1b& blade)
{
    const Contour contour = contourOf(Region::around(blade));
    const std::vector<cv::Point2f> margin = smoothed(contour, limits.sigma, true);
    const auto count = static_cast<int>(margin.size());
    const double outwards = cv::contourArea(contour, true);
    const auto wrapped = [&](int index) { return (index % count + count) % count; };
    const auto turnAt = [&](int index, int reach) {
        const cv::Point2f before = margin[index] - margin[wrapped(index - reach)];
        const cv::Point2f after = margin[wrapped(index + reach)] - margin[index];
        return (before.cross(after) * outwards > 0 ? 1.F : -1.F) * angleBetween(before, after);
    };
    std::vector<float> turns(count);
    for (int index = 0; index < count; ++index)
        turns[index] = turnAt(index, limits.reach);
    std::vector<MarginTip> tips;
    for (int index = 0; index < count; ++index) {
        const auto isSharper = [&](int other) {
            return std::pair(turns[wrapped(other)], other) > std::pair(turns[index], index);
        };
        if (turns[index] > limits.leastTurn &&
            std::ranges::none_of(std::views::iota(index - limits.spacing, index + limits.spacing + 1), isSharper))
            tips.push_back({margin[index], turns[index], turnAt(index, limits.broadReach)});
    }
    return tips;
}

} // namespace nervure
