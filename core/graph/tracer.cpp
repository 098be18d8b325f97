#include "core/graph/tracer.h"

#include "core/base/statistics.h"
#include "core/image/masks.h"
#include "core/image/scan.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <queue>

namespace nervure {
namespace {

/// How a missing vein is traced between two clicks. Support runs from 0 to 1.
struct TracerLimits {
    float marginOfChord = 0.35F;        ///< Of the distance between the clicks: room for the vein to bow.
    float marginInWidths = 3;           ///< Added to that, so that a short trace sees beside the vein.
    float marginPixels = 2;             ///< Added again, for thin veins.
    double longestSide = 700;           ///< In pixels. A larger box is shrunk, so that a trace is quick.
    double sigmaDivisor = 3;            ///< The line filter's sigma is the vein's width over this.
    double leastSigma = 1;              ///< In pixels. A finer filter answers to noise.
    int sampleStride = 2;               ///< In pixels. A quantile needs no more samples.
    double fullSupportQuantile = 0.985; ///< Of the pixels outside the mask. Few of them are missed veins.
    double leastFullResponse = 0.2;     ///< Of the line filter, so that noise on a blank is not stretched.
    double leastFullProbability = 20;   ///< Of 255, for the same reason.
    double mostOnKnownVeins = 0.3;      ///< Support. Or the way round by the known veins would always win.
    float baseSupport = 0.15F;          ///< Added everywhere, so that a blank can be crossed.
    float offLeafSupport = -0.14F;      ///< Nearly cancels that, so that a hole is crossed and a sinus is not.
    double marginWidths = 2;            ///< The band along the margin that gives no support.
    float pathSigma = 3;                ///< In steps of the path. It takes out the steps of the grid.
    size_t stepsPerPoint = 3;           ///< Closer points add nothing to a smoothed line.
};
constexpr TracerLimits limits;

/// Positive along light lines and negative along dark ones.
cv::Mat1f linesIn(const cv::Mat1b& grey, double sigma)
{
    cv::Mat1f smooth;
    grey.convertTo(smooth, CV_32F);
    cv::GaussianBlur(smooth, smooth, {}, sigma);
    cv::Laplacian(smooth, smooth, CV_32F, 1, -1);
    return smooth;
}

/// From 0 to 1, where 1 is among the best that the mask lacks.
cv::Mat1f normalised(const cv::Mat1f& values, const cv::Mat1b& veins, double least)
{
    std::vector<Weighted> others;
    for (int y = 0; y < values.rows; y += limits.sampleStride)
        for (int x = 0; x < values.cols; x += limits.sampleStride)
            if (veins(y, x) == 0)
                others.push_back({values(y, x)});
    return cv::min(cv::max(values / std::max(least, quantileOf(others, limits.fullSupportQuantile)), 0), 1);
}

cv::Mat1f supportFor(const TracingEvidence& evidence, cv::Rect box, cv::Size size, double width,
                     const std::array<cv::Point, 2>& ends)
{
    const auto cut = [&](const cv::Mat& image) {
        cv::Mat part;
        cv::resize(image(box), part, size, 0, 0, cv::INTER_AREA);
        return part;
    };
    const cv::Mat1b veins = cut(evidence.veins) > 0;
    cv::Mat1f lines = linesIn(greyOf(cut(evidence.pixels)), std::max(limits.leastSigma, width / limits.sigmaDivisor));
    if (cv::countNonZero(veins) > 0 ? cv::mean(lines, veins)[0] < 0 : lines(ends[0]) + lines(ends[1]) < 0)
        lines = -lines;
    cv::Mat1f support = normalised(lines, veins, limits.leastFullResponse);
    if (!evidence.probability.empty())
        support = (support + normalised(cv::Mat1f(cut(evidence.probability)), veins, limits.leastFullProbability)) / 2;
    if (!evidence.followsKnownVeins)
        cv::Mat1f(cv::min(support, limits.mostOnKnownVeins)).copyTo(support, veins);
    if (!evidence.leaf.empty()) {
        cv::Mat1b onLeaf;
        cv::resize(evidence.leaf.within(box), onLeaf, size, 0, 0, cv::INTER_NEAREST);
        support.setTo(0, ~eroded(onLeaf, cvCeil(limits.marginWidths * width)));
        support.setTo(limits.offLeafSupport, ~onLeaf);
    }
    return support;
}

std::vector<cv::Point> cheapestPath(const cv::Mat1f& support, cv::Point from, cv::Point to, const JobContext& job)
{
    const cv::Point2f chord = directionOf(to - from);
    const float distance = std::max(1.F, lengthOf(to - from));
    cv::Mat1f costs(support.size(), std::numeric_limits<float>::max());
    cv::Mat_<cv::Point> onward(support.size());
    std::priority_queue<std::tuple<float, int, int>, std::vector<std::tuple<float, int, int>>, std::greater<>> front;
    front.emplace(costs(to) = 0, to.x, to.y);
    while (!front.empty() && std::get<0>(front.top()) < costs(from)) {
        job.throwIfCancelled();
        const auto [cost, x, y] = front.top();
        front.pop();
        const cv::Rect around = grown({x, y, 1, 1}, 1) & cv::Rect({}, support.size());
        for (int index = 0; cost <= costs(y, x) && index < around.area(); ++index) {
            const cv::Point next = around.tl() + cv::Point(index % around.width, index / around.width);
            const auto aside = static_cast<float>(std::abs(chord.cross(next - from))) / distance;
            const float total =
                cost + lengthOf(next - cv::Point(x, y)) * (1 + aside) / (limits.baseSupport + support(next));
            if (total < costs(next)) {
                front.emplace(costs(next) = total, next.x, next.y);
                onward(next) = {x, y};
            }
        }
    }
    std::vector<cv::Point> path{from};
    while (path.back() != to)
        path.push_back(onward(path.back()));
    return path;
}

} // namespace

Centreline traceBetween(cv::Point from, cv::Point to, float width, const TracingEvidence& evidence,
                        const JobContext& job)
{
    const cv::Rect box = grown({from, to}, cvCeil(limits.marginOfChord * lengthOf(to - from) +
                                                  limits.marginInWidths * width + limits.marginPixels)) &
                         cv::Rect({}, evidence.veins.size());
    const double shrink = std::max(1.0, std::max(box.width, box.height) / limits.longestSide);
    const cv::Size size(cvCeil(box.width / shrink), cvCeil(box.height / shrink));
    const cv::Point2f step(
        cv::Point2d(box.width / static_cast<double>(size.width), box.height / static_cast<double>(size.height)));
    const auto inside = [&](cv::Point2f place) {
        place -= cv::Point2f(box.tl());
        return cv::Point(std::clamp(cvFloor(place.x / step.x), 0, size.width - 1),
                         std::clamp(cvFloor(place.y / step.y), 0, size.height - 1));
    };
    const std::array ends{inside(from), inside(to)};
    const std::vector<cv::Point2f> points = smoothed(
        cheapestPath(supportFor(evidence, box, size, width / shrink, ends), ends[0], ends[1], job), limits.pathSigma);
    Centreline line{{from, width}};
    for (size_t i = limits.stepsPerPoint; i + (limits.stepsPerPoint - 1) < points.size(); i += limits.stepsPerPoint)
        line.push_back({cv::Point2f(box.tl()) +
                            cv::Point2f((points[i].x + 0.5F) * step.x - 0.5F, (points[i].y + 0.5F) * step.y - 0.5F),
                        width});
    line.push_back({to, width});
    return line;
}

} // namespace nervure
