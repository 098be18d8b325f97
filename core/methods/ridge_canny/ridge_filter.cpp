#include "core/methods/ridge_canny/ridge_filter.h"

#include "core/image/masks.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace nervure {
namespace {

constexpr int blurredMarginPx = 2;

int radiusOf(double sigma)
{
    return cvCeil(3 * sigma);
}

cv::Mat1f gaussian(double sigma)
{
    return cv::getGaussianKernel(2 * radiusOf(sigma) + 1, sigma, CV_32F);
}

cv::Mat enlarged(const cv::Mat& values, cv::Size zoom, int interpolation)
{
    if (zoom.area() == 1)
        return values;
    cv::Mat result;
    cv::resize(values, result, {}, zoom.width, zoom.height, interpolation);
    return result;
}

/// Only `area` is computed, and OpenCV reads what the kernel needs around it from the parent.
cv::Mat1f smoothedWithin(const cv::Mat1f& values, cv::Rect area, double sigma)
{
    cv::Mat1f result;
    cv::sepFilter2D(values(area), result, CV_32F, gaussian(sigma), gaussian(sigma));
    return result;
}

cv::Mat1b leafPixelsIn(const LeafMap& leaves, cv::Rect tile, int margin)
{
    const cv::Rect held = grown(tile, margin) & cv::Rect({}, leaves.size);
    cv::Mat1b mask(held.size(), 0);
    for (const Leaf& leaf : leaves.leaves)
        if (const cv::Rect shared = leaf.region.box & held; !shared.empty())
            mask(shared - held.tl()) |= leaf.region.mask(shared - leaf.region.box.tl());
    return paddedTile(mask, tile - held.tl(), margin);
}

/// What one pixel becomes along a line, through the interpolation and one Gaussian.
cv::Mat1f impulseResponse(int zoom, double sigma, int reach)
{
    cv::Mat1f impulse(1, 2 * reach + 1, 0.F);
    impulse(reach) = 1;
    cv::Mat1f response;
    cv::sepFilter2D(enlarged(impulse, {zoom, 1}, cv::INTER_CUBIC), response, CV_32F, gaussian(sigma * zoom),
                    cv::Mat1f(1, 1, 1.F));
    return response;
}

} // namespace

cv::Point2f FilteredTile::normalAt(int scale, int x, int y) const
{
    if (!smoothed.empty()) {
        const cv::Point2f gradient(smoothed(y, x + 1) - smoothed(y, x - 1), smoothed(y + 1, x) - smoothed(y - 1, x));
        return gradient / std::max(1e-20F, std::sqrt(gradient.dot(gradient)));
    }
    const float* at = &responses[scale](y, x);
    const ptrdiff_t down = responses[scale].cols;
    // This blend of two steps errs exactly as the mixed derivative does, so the angle has no bias towards the axes.
    const auto second = [at](ptrdiff_t step) {
        return (8 * (at[step] + at[-step]) + at[2 * step] + at[-2 * step] - 18 * at[0]) / 12;
    };
    const float xx = second(1);
    const float yy = second(down);
    const float xy = (at[down + 1] + at[-down - 1] - at[down - 1] - at[1 - down]) / 4;
    // The eigenvector of the most negative curvature. The paper's equation 14 lacks the factors of two.
    const float spread = std::sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
    if (xx + yy - spread >= 0)
        return {};
    const cv::Point2f normal =
        xx < yy ? cv::Point2f(yy - xx + spread, -2 * xy) : cv::Point2f(-2 * xy, xx - yy + spread);
    return normal / std::max(1e-20F, std::sqrt(normal.dot(normal)));
}

FilteredTile filterTile(const Scan& scan, const LeafMap& leaves, cv::Rect tile, const RidgeFilterParams& params)
{
    const int zoom = params.zoom();
    const int margin = radiusOf(params.sigmaOf(params.scaleCount())) + FilteredTile::rim + 2;
    const cv::Rect area = grown({cv::Point(margin, margin) * zoom, tile.size() * zoom}, FilteredTile::rim);
    cv::Mat1f values;
    channelOf(paddedTile(scan.pixels, tile, margin), params.contrast.channel)
        .convertTo(values, CV_32F, params.contrast.polarity == Polarity::Dark ? -1 : 1);
    values = enlarged(values, {zoom, zoom}, cv::INTER_CUBIC);

    cv::Mat1b inside = leafPixelsIn(leaves, tile, margin);
    const bool nearMargin = cv::countNonZero(inside) < inside.size().area();
    inside = enlarged(nearMargin ? eroded(inside, blurredMarginPx) : inside, {zoom, zoom}, cv::INTER_NEAREST);
    cv::Mat1f weights;
    if (nearMargin) {
        inside.convertTo(weights, CV_32F, 1 / 255.0);
        values = values.mul(weights);
    }
    const auto smoothedAt = [&](int scale) {
        const double sigma = params.sigmaOf(scale) * zoom;
        cv::Mat1f mean = smoothedWithin(values, area, sigma);
        if (nearMargin)
            mean /= cv::max(smoothedWithin(weights, area, sigma), 1e-6);
        return mean;
    };

    FilteredTile filtered{.inside = inside(area)};
    cv::Mat1f finer = smoothedAt(0);
    if (params.detector == Detector::StepEdge) {
        cv::Mat1f dx;
        cv::Mat1f dy;
        cv::Sobel(finer, dx, CV_32F, 1, 0, 1, zoom / 2.0);
        cv::Sobel(finer, dy, CV_32F, 0, 1, 1, zoom / 2.0);
        cv::magnitude(dx, dy, filtered.responses.emplace_back());
        filtered.smoothed = finer;
        return filtered;
    }
    for (int scale = 0; scale < params.scales; ++scale) {
        const cv::Mat1f coarser = smoothedAt(scale + 1);
        filtered.responses.emplace_back(finer - coarser);
        finer = coarser;
    }
    return filtered;
}

// Interpolated neighbours share their noise, so the kernel that counts is the one on the original pixels.
double noiseGain(const RidgeFilterParams& params, int scale)
{
    const int zoom = params.zoom();
    const int reach = radiusOf(params.sigmaOf(scale + 1)) + 4;
    const cv::Mat1f fine = impulseResponse(zoom, params.sigmaOf(scale), reach);
    if (params.detector == Detector::StepEdge) {
        cv::Mat1f slope;
        cv::Sobel(fine, slope, CV_32F, 1, 0, 1, zoom / 2.0);
        return std::sqrt(slope.dot(slope) * fine.dot(fine)) / zoom;
    }
    const cv::Mat1f coarse = impulseResponse(zoom, params.sigmaOf(scale + 1), reach);
    return std::sqrt(std::pow(fine.dot(fine), 2) + std::pow(coarse.dot(coarse), 2) -
                     2 * std::pow(fine.dot(coarse), 2)) /
           zoom;
}

double falseAlarmProbability(Detector detector, double multiples)
{
    // A gradient's magnitude has Rayleigh's distribution.
    return detector == Detector::StepEdge ? std::exp(-multiples * multiples / 2)
                                          : std::erfc(multiples / std::numbers::sqrt2) / 2;
}

} // namespace nervure
