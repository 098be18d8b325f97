#include "core/methods/ridge_canny/ridge_curves.h"

#include "core/image/interpolation.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <unordered_map>

namespace nervure {
namespace {

constexpr size_t pointsPerMeasurement = 3;
constexpr int profileSteps = 8;

/// The distance to where the ridge has fallen half way to the lowest point on that side.
float halfWidth(const cv::Mat1b& channel, float sign, cv::Point2f centre, cv::Point2f outwards, float reach)
{
    const cv::Point2f along(-outwards.y, outwards.x);
    const float step = reach / profileSteps;
    std::array<float, profileSteps + 1> profile{};
    for (size_t i = 0; i < profile.size(); ++i) {
        const cv::Point2f at = centre + static_cast<float>(i) * step * outwards;
        profile[i] = sign * (interpolated(channel, at - 0.5F * along) + interpolated(channel, at + 0.5F * along));
    }
    const float half = (profile.front() + std::ranges::min(profile)) / 2;
    for (size_t i = 1; i < profile.size(); ++i)
        if (profile[i] < half)
            return step * (static_cast<float>(i) - (half - profile[i]) / (profile[i - 1] - profile[i]));
    return 0;
}

RidgeCurve curveOf(const Chain& chain, const RidgeField& field, const cv::Mat1b& channel)
{
    const RidgeFilterParams& params = field.statistics.params;
    const float sign = params.contrast.polarity == Polarity::Dark ? -1 : 1;
    RidgeCurve curve;
    std::vector<float> widths;
    for (const cv::Point pixel : chain.pixels) {
        const RidgePoint& point = *field.pointAt(pixel);
        const cv::Point2f position = field.inImage(cv::Point2f(pixel) + point.offset * point.normal);
        if (!channel.empty() && curve.size() % pointsPerMeasurement == 0) {
            const auto reach = static_cast<float>(3.5 * params.sigmaOf(point.scale) + 1);
            const float left = halfWidth(channel, sign, position, point.normal, reach);
            const float right = halfWidth(channel, sign, position, -point.normal, reach);
            // A vein is about as wide on both sides of its peak, so a much longer side has run into something else.
            widths.push_back(std::min(left + right, 2.3F * std::min(left, right)));
        }
        curve.push_back({position});
    }
    // A running median, since a profile that runs into a branch or a spot is far too wide.
    constexpr ptrdiff_t neighbours = 4;
    for (size_t i = 0; i < curve.size() && !widths.empty(); ++i) {
        const auto middle = static_cast<ptrdiff_t>(i / pointsPerMeasurement);
        std::array<float, 2 * neighbours + 1> near{};
        const auto end =
            std::copy(widths.begin() + std::max<ptrdiff_t>(0, middle - neighbours),
                      widths.begin() + std::min(std::ssize(widths), middle + neighbours + 1), near.begin());
        const auto median = near.begin() + (end - near.begin() - 1) / 2;
        std::nth_element(near.begin(), median, end);
        curve[i].widthPx = std::max(1.F, *median);
    }
    return curve;
}

/// A few profiles in a tangle of junctions cannot be trusted to be wider than the long curves that meet there.
void narrowShortCurves(const std::vector<Chain>& chains, std::vector<RidgeCurve>& curves, int64_t fieldWidth)
{
    const auto keyOf = [=](cv::Point pixel) { return pixel.y * fieldWidth + pixel.x; };
    const auto isLong = [](const RidgeCurve& curve) {
        return curve.size() >= 12 && static_cast<float>(curve.size()) >= 1.5F * curve[curve.size() / 2].widthPx;
    };
    std::unordered_map<int64_t, float> widthAt;
    for (size_t i = 0; i < curves.size(); ++i)
        for (const cv::Point end : {chains[i].pixels.front(), chains[i].pixels.back()})
            widthAt[keyOf(end)] =
                std::max(widthAt[keyOf(end)], isLong(curves[i]) ? curves[i][curves[i].size() / 2].widthPx : 0);
    for (size_t i = 0; i < curves.size(); ++i) {
        if (isLong(curves[i]))
            continue;
        const float neighbour =
            std::max(widthAt[keyOf(chains[i].pixels.front())], widthAt[keyOf(chains[i].pixels.back())]);
        for (CurvePoint& point : curves[i])
            point.widthPx = std::min(point.widthPx, neighbour > 0 ? neighbour : 4);
    }
}

void stampDisc(cv::Mat1b& mask, cv::Point2f centre, float radius)
{
    for (int y = std::max(0, cvCeil(centre.y - radius)); y <= std::min(mask.rows - 1, cvFloor(centre.y + radius));
         ++y) {
        const float rise = static_cast<float>(y) - centre.y;
        const float half = std::sqrt(std::max(0.F, radius * radius - rise * rise));
        for (int x = std::max(0, cvCeil(centre.x - half)); x <= std::min(mask.cols - 1, cvFloor(centre.x + half)); ++x)
            mask(y, x) = 255;
    }
}

} // namespace

std::vector<RidgeCurve> curvesOf(const std::vector<Chain>& chains, const RidgeField& field, const Scan& scan,
                                 const JobContext& job)
{
    const RidgeFilterParams& params = field.statistics.params;
    const cv::Mat1b channel =
        params.detector == Detector::Ridge ? channelOf(scan.pixels, params.contrast.channel) : cv::Mat1b();
    constexpr size_t batch = 256;
    std::vector<RidgeCurve> curves(chains.size());
    parallelFor((chains.size() + batch - 1) / batch, job, [&](size_t index) {
        for (size_t i = index * batch; i < std::min(chains.size(), (index + 1) * batch); ++i)
            curves[i] = curveOf(chains[i], field, channel);
    });
    narrowShortCurves(chains, curves, field.size.width);
    return curves;
}

cv::Mat1b drawCurves(const std::vector<RidgeCurve>& curves, cv::Size size, RidgeOutput output)
{
    cv::Mat1b mask(size, 0);
    for (const RidgeCurve& curve : curves) {
        for (size_t i = 1; i < curve.size(); ++i) {
            const CurvePoint& from = curve[i - 1];
            const CurvePoint& to = curve[i];
            cv::LineIterator line(mask, from.position, to.position);
            for (int step = 0; step < line.count; ++step, ++line)
                **line = 255;
            // A bridge is as wide as the thinner of the veins that it joins.
            const int discs = output == RidgeOutput::Filled ? std::max(1, line.count - 1) : 0;
            for (int disc = i == 1 ? 0 : 1; disc <= discs && discs > 0; ++disc)
                stampDisc(mask, from.position + (to.position - from.position) * disc / discs,
                          std::min(from.widthPx, to.widthPx) / 2);
        }
    }
    return mask;
}

} // namespace nervure
