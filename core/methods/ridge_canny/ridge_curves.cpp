#include "core/methods/ridge_canny/ridge_curves.h"

#include "core/image/interpolation.h"

#include <algorithm>
#include <unordered_map>

namespace nervure {
namespace {

constexpr size_t pointsPerMeasurement = 4;
constexpr int profileSteps = 5;

/// The distance to where the ridge has fallen half way to the lowest point on that side.
float halfWidth(const cv::Mat1b& channel, float sign, cv::Point2f centre, cv::Point2f outwards, float reach)
{
    const cv::Point2f along(-outwards.y, outwards.x);
    const auto sampleAt = [&](float distance) {
        const cv::Point2f at = centre + distance * outwards;
        return cv::Point2f(
            distance, sign * (interpolated(channel, at - 0.5F * along) + interpolated(channel, at + 0.5F * along)));
    };
    std::array<cv::Point2f, profileSteps + 1> profile;
    for (size_t i = 0; i < profile.size(); ++i)
        profile[i] = sampleAt(reach * static_cast<float>(i) / profileSteps);
    const float half = (profile.front().y + std::ranges::min(profile, {}, &cv::Point2f::y).y) / 2;
    const auto fallen = std::ranges::find_if(profile, [=](cv::Point2f sample) { return sample.y < half; });
    if (fallen == profile.end())
        return 0;
    cv::Point2f above = *std::prev(fallen);
    cv::Point2f below = *fallen;
    while (below.x - above.x > 0.8F) {
        const cv::Point2f between = sampleAt((above.x + below.x) / 2);
        (between.y < half ? below : above) = between;
    }
    return std::lerp(above.x, below.x, (above.y - half) / (above.y - below.y));
}

RidgeCurve curveOf(const Chain& chain, const RidgeField& field, const cv::Mat1b& channel)
{
    const RidgeFilterParams& params = field.statistics.params;
    const float sign = params.contrast.polarity == Polarity::Dark ? -1 : 1;
    RidgeCurve curve;
    curve.reserve(chain.pixels.size());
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
    constexpr ptrdiff_t neighbours = 3;
    for (ptrdiff_t middle = 0; middle < std::ssize(widths); ++middle) {
        std::array<float, 2 * neighbours + 1> near{};
        const auto end =
            std::copy(widths.begin() + std::max<ptrdiff_t>(0, middle - neighbours),
                      widths.begin() + std::min(std::ssize(widths), middle + neighbours + 1), near.begin());
        const auto median = near.begin() + (end - near.begin() - 1) / 2;
        std::nth_element(near.begin(), median, end);
        for (size_t i = middle * pointsPerMeasurement; i < std::min(curve.size(), (middle + 1) * pointsPerMeasurement);
             ++i)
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

void stampDisc(cv::Mat1b& mask, cv::Rect area, cv::Point2f centre, float radius)
{
    for (int y = std::max(area.y, cvCeil(centre.y - radius));
         y <= std::min(area.br().y - 1, cvFloor(centre.y + radius)); ++y) {
        const float rise = static_cast<float>(y) - centre.y;
        const float half = std::sqrt(std::max(0.F, radius * radius - rise * rise));
        for (int x = std::max(0, cvCeil(centre.x - half)); x <= std::min(mask.cols - 1, cvFloor(centre.x + half)); ++x)
            mask(y, x) = 255;
    }
}

/// Only within `area`, which is whole rows.
void drawCurve(cv::Mat1b& mask, cv::Rect area, const RidgeCurve& curve, RidgeOutput output)
{
    for (size_t i = 1; i < curve.size(); ++i) {
        const CurvePoint& from = curve[i - 1];
        const CurvePoint& to = curve[i];
        const cv::Point span = cv::Point(to.position) - cv::Point(from.position);
        const int steps = std::max({1, std::abs(span.x), std::abs(span.y)});
        for (int step = i == 1 ? 0 : 1; step <= steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            if (const cv::Point pixel = cv::Point(from.position) + span * share; area.contains(pixel))
                mask(pixel) = 255;
            // A bridge is as wide as the thinner of the veins that it joins.
            if (output == RidgeOutput::Filled)
                stampDisc(mask, area, from.position + (to.position - from.position) * share,
                          std::min(from.widthPx, to.widthPx) / 2);
        }
    }
}

} // namespace

std::vector<RidgeCurve> curvesOf(const std::vector<Chain>& chains, const RidgeField& field, const Scan& scan,
                                 const JobContext& job)
{
    const RidgeFilterParams& params = field.statistics.params;
    const cv::Mat1b channel =
        params.detector == Detector::Ridge ? channelOf(scan.pixels, params.contrast.channel) : cv::Mat1b();
    std::vector<RidgeCurve> curves(chains.size());
    parallelForBatches(chains.size(), 256, job, [&](size_t i) { curves[i] = curveOf(chains[i], field, channel); });
    narrowShortCurves(chains, curves, field.size.width);
    return curves;
}

cv::Mat1b drawCurves(const std::vector<RidgeCurve>& curves, cv::Size size, RidgeOutput output)
{
    constexpr int bandRows = 512;
    std::vector<std::vector<const RidgeCurve*>> inBand(size.height / bandRows + 1);
    for (const RidgeCurve& curve : curves) {
        cv::Range rows(size.height, 0);
        for (const CurvePoint& point : curve)
            rows = {std::min(rows.start, cvFloor(point.position.y - point.widthPx)),
                    std::max(rows.end, cvCeil(point.position.y + point.widthPx))};
        for (int band = std::max(0, rows.start) / bandRows; band <= std::min(rows.end, size.height) / bandRows; ++band)
            inBand[band].push_back(&curve);
    }
    cv::Mat1b mask(size, 0);
    parallelFor(inBand.size(), {}, [&](size_t band) {
        const cv::Rect area = cv::Rect(0, static_cast<int>(band) * bandRows, size.width, bandRows) & cv::Rect({}, size);
        for (const RidgeCurve* curve : inBand[band])
            drawCurve(mask, area, *curve, output);
    });
    return mask;
}

} // namespace nervure
