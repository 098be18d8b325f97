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
    float veeringCost = 4;    ///< For a branch, times one less the cosine, so that it does not turn along a crease.
    float pathSigma = 3;      ///< In steps of the path. It takes out the steps of the grid.
    size_t stepsPerPoint = 3; ///< Closer points add nothing to a smoothed line.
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
    if (evidence.parent.empty())
        cv::Mat1f(cv::min(support, limits.mostOnKnownVeins)).copyTo(support, veins);
    if (!evidence.leaf.empty()) {
        cv::Mat1b onLeaf;
        cv::resize(evidence.leaf.within(box), onLeaf, size, 0, 0, cv::INTER_NEAREST);
        support.setTo(0, ~eroded(onLeaf, cvCeil(limits.marginWidths * width)));
        support.setTo(limits.offLeafSupport, ~onLeaf);
    }
    return support;
}

/// From any of `starts`, which hold `from`.
std::vector<cv::Point> cheapestPath(const cv::Mat1f& support, const cv::Mat1b& starts, cv::Point from, cv::Point to,
                                    float veeringCost, const JobContext& job)
{
    const cv::Point2f chord = directionOf(to - from);
    const float distance = std::max(1.F, lengthOf(to - from));
    cv::Mat1f costs(support.size(), std::numeric_limits<float>::max());
    cv::Mat_<cv::Point> onward(support.size());
    std::priority_queue<std::tuple<float, int, int>, std::vector<std::tuple<float, int, int>>, std::greater<>> front;
    front.emplace(costs(to) = 0, to.x, to.y);
    while (starts(std::get<2>(front.top()), std::get<1>(front.top())) == 0) {
        job.throwIfCancelled();
        const auto [cost, x, y] = front.top();
        front.pop();
        const cv::Rect around = grown({x, y, 1, 1}, 1) & cv::Rect({}, support.size());
        for (int index = 0; cost <= costs(y, x) && index < around.area(); ++index) {
            const cv::Point next = around.tl() + cv::Point(index % around.width, index / around.width);
            const auto aside = static_cast<float>(std::abs(chord.cross(next - from))) / distance;
            const cv::Point2f step = cv::Point(x, y) - next;
            const float effort = lengthOf(step) + veeringCost * (lengthOf(step) - step.dot(chord));
            const float total = cost + effort * (1 + aside) / (limits.baseSupport + support(next));
            if (total < costs(next)) {
                front.emplace(costs(next) = total, next.x, next.y);
                onward(next) = {x, y};
            }
        }
    }
    std::vector<cv::Point> path{{std::get<1>(front.top()), std::get<2>(front.top())}};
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
    const auto inImage = [&](cv::Point2f point) {
        return cv::Point2f(box.tl()) + cv::Point2f((point.x + 0.5F) * step.x - 0.5F, (point.y + 0.5F) * step.y - 0.5F);
    };
    const Centreline& parent = evidence.parent;
    cv::Mat1b starts(size, 0);
    starts(ends[0]) = 255;
    for (size_t i = 1; i < parent.size(); ++i)
        if (box.contains(parent[i - 1].at) || box.contains(parent[i].at))
            cv::line(starts, inside(parent[i - 1].at), inside(parent[i].at), 255, 1, cv::LINE_4);
    const std::vector<cv::Point> path = cheapestPath(supportFor(evidence, box, size, width / shrink, ends), starts,
                                                     ends[0], ends[1], parent.empty() ? 0 : limits.veeringCost, job);
    const std::vector<cv::Point2f> points = smoothed(path, limits.pathSigma);
    Centreline line{{parent.empty() ? cv::Point2f(from) : inImage(path.front()), width}};
    for (size_t i = limits.stepsPerPoint; i + (limits.stepsPerPoint - 1) < points.size(); i += limits.stepsPerPoint)
        line.push_back({inImage(points[i]), width});
    line.push_back({to, width});
    return line;
}

} // namespace nervure
