#include "core/graph/centreline.h"

#include "core/image/tiles.h"

#include <algorithm>

namespace nervure {
namespace {

/// How centrelines are smoothed and drawn.
struct CentrelineLimits {
    float kernelReach = 2.5F;  ///< In sigmas. The Gaussian has little weight beyond.
    float leastRadius = 0.71F; ///< Half a pixel's diagonal. A thinner line would break up.
};
constexpr CentrelineLimits limits;

Foot footOnStep(cv::Point2f from, cv::Point2f to, cv::Point2f place)
{
    const cv::Point2f step = to - from;
    const float share = step == cv::Point2f() ? 0 : std::clamp((place - from).dot(step) / step.dot(step), 0.F, 1.F);
    return {lengthOf(from + share * step - place), share * lengthOf(step), share > 0.5F ? 1U : 0U};
}

} // namespace

float angleBetween(cv::Point2f a, cv::Point2f b)
{
    return static_cast<float>(std::atan2(std::abs(a.cross(b)), a.ddot(b)) * 180 / CV_PI);
}

float lengthOf(const Centreline& line)
{
    double length = 0;
    for (size_t i = 1; i < line.size(); ++i)
        length += lengthOf(line[i].at - line[i - 1].at);
    return static_cast<float>(length);
}

cv::Point2f placeAlong(const Centreline& line, float distance)
{
    distance = std::max(distance, 0.F);
    for (size_t i = 1; i < line.size(); ++i) {
        const cv::Point2f step = line[i].at - line[i - 1].at;
        if (lengthOf(step) > distance)
            return line[i - 1].at + distance * directionOf(step);
        distance -= lengthOf(step);
    }
    return line.back().at;
}

cv::Point2f directionAt(const Centreline& line, size_t index)
{
    return directionOf(line[std::min(index + 1, line.size() - 1)].at - line[index > 0 ? index - 1 : 0].at);
}

Foot footOn(const Centreline& line, cv::Point2f place)
{
    Foot nearest{lengthOf(line.front().at - place), 0, 0};
    float along = 0;
    for (size_t i = 1; i < line.size(); ++i) {
        if (const Foot foot = footOnStep(line[i - 1].at, line[i].at, place); foot.distance < nearest.distance)
            nearest = {foot.distance, along + foot.along, i - 1 + foot.index};
        along += lengthOf(line[i].at - line[i - 1].at);
    }
    return nearest;
}

std::vector<cv::Point2f> smoothed(const std::vector<cv::Point>& pixels, float sigma, bool closed)
{
    const int count = static_cast<int>(pixels.size());
    const int reach = std::min(cvCeil(limits.kernelReach * sigma), count - 1);
    std::vector<float> weights;
    float total = 0;
    for (int i = -reach; i <= reach; ++i)
        total += weights.emplace_back(std::exp(-0.5F * static_cast<float>(i * i) / (sigma * sigma)));
    // Turning the line about its end continues it straight, so the end stays and the line does not shrink.
    const auto pixelAt = [&](int i) {
        if (i >= 0 && i < count)
            return pixels[i];
        if (closed)
            return pixels[(i + count) % count];
        return i < 0 ? 2 * pixels.front() - pixels[-i] : 2 * pixels.back() - pixels[2 * (count - 1) - i];
    };
    std::vector<cv::Point2f> points(count);
    for (int i = 0; i < count; ++i) {
        cv::Point2f shift;
        for (int step = -reach; step <= reach; ++step)
            shift += weights[step + reach] * cv::Point2f(pixelAt(i + step) - pixels[i]);
        points[i] = cv::Point2f(pixels[i]) + shift / total;
    }
    return points;
}

cv::Rect boxAround(const Centreline& line)
{
    cv::Rect box;
    for (const VeinPoint& point : line)
        box |= grown({cv::Point(point.at), cv::Size(1, 1)}, cvCeil(point.width / 2) + 1);
    return box;
}

void drawCentreline(cv::Mat1b& canvas, cv::Point origin, const Centreline& line, int value, float extraWidth)
{
    // OpenCV's lines have whole widths, and come out wider at some angles than at others.
    for (size_t i = 1; i < line.size(); ++i) {
        const cv::Point2f from = line[i - 1].at - cv::Point2f(origin);
        const cv::Point2f to = line[i].at - cv::Point2f(origin);
        const float radius = std::max(limits.leastRadius, ((line[i - 1].width + line[i].width) / 2 + extraWidth) / 2);
        const auto [left, right] = std::minmax(from.x, to.x);
        const auto [top, bottom] = std::minmax(from.y, to.y);
        const int lastX = std::min(cvFloor(right + radius), canvas.cols - 1);
        const int lastY = std::min(cvFloor(bottom + radius), canvas.rows - 1);
        const cv::Point2f step = to - from;
        const cv::Point2f perShare = step == cv::Point2f() ? step : step / step.dot(step);
        const auto covers = [&](cv::Point2f place) {
            const cv::Point2f aside = place - std::clamp(place.dot(perShare), 0.F, 1.F) * step;
            return aside.dot(aside) <= radius * radius;
        };
        for (int y = std::max(cvCeil(top - radius), 0); y <= lastY; ++y)
            for (int x = std::max(cvCeil(left - radius), 0); x <= lastX; ++x)
                if (canvas(y, x) != value && covers(cv::Point2f(cv::Point(x, y)) - from))
                    canvas(y, x) = static_cast<uchar>(value);
    }
}

} // namespace nervure
