#include "core/methods/ridge_canny/profile.h"

#include "core/image/interpolation.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// A bar's response peaks where its half width squared is 8/3 ln 2 times sigma squared.
constexpr double widthPerSigma = 2.719;

cv::Mat1f smoothed(const std::vector<float>& levels, double sigmaPx)
{
    cv::Mat1f result;
    const double sigma = sigmaPx / VeinProfile::stepPx;
    cv::GaussianBlur(cv::Mat1f(levels), result, {1, 2 * cvCeil(4 * sigma) + 1}, sigma, sigma, cv::BORDER_REPLICATE);
    return result;
}

} // namespace

std::vector<float> VeinProfile::fittedFilter(double sigma) const
{
    cv::Mat1f terms(static_cast<int>(levels.size()), 2, 1.F);
    for (int i = 0; i < terms.rows; ++i) {
        const double squared = std::pow((i * stepPx - centrePx) / sigma, 2);
        terms(i, 0) = static_cast<float>(std::exp(-squared / 2) - std::exp(-squared / 8) / 2);
    }
    cv::Mat1f weights;
    cv::solve(terms, cv::Mat1f(levels), weights, cv::DECOMP_SVD);
    return cv::Mat1f(terms * weights);
}

std::optional<VeinProfile> profileAcross(const Scan& scan, Channel channel, cv::Point2f from, cv::Point2f to)
{
    constexpr double shortest = 4;
    constexpr double longest = 400;
    constexpr int halfBand = 2;
    const double length = cv::norm(to - from);
    const cv::Rect box = grown(cv::Rect(cv::Point(from), cv::Point(to)), halfBand + 2) & scan.frame();
    if (length < shortest || length > longest || box.empty())
        return std::nullopt;
    const cv::Mat1b values = channelOf(scan.pixels(box), channel);
    const cv::Point2f across = (to - from) / length;
    VeinProfile profile;
    for (int step = 0; step * VeinProfile::stepPx <= length; ++step) {
        // Averaged a little way along the vein, against noise.
        float sum = 0;
        for (int along = -halfBand; along <= halfBand; ++along)
            sum += interpolated(values, from - cv::Point2f(box.tl()) + step * VeinProfile::stepPx * across +
                                            along * cv::Point2f(-across.y, across.x));
        profile.levels.push_back(sum / (2 * halfBand + 1));
    }

    // The vein is in the middle part of the line. Its ends are the lamina, or the next vein.
    const cv::Range middle(static_cast<int>(profile.levels.size() / 5),
                           static_cast<int>(profile.levels.size() * 4 / 5));
    double strongest = 0.2;
    for (int notch = 0; 0.5 * std::pow(1.05, notch) <= std::min(10.0, length / 4); ++notch) {
        const double sigma = 0.5 * std::pow(1.05, notch);
        const cv::Mat1f response = smoothed(profile.levels, sigma) - smoothed(profile.levels, 2 * sigma);
        for (int i = middle.start; i < middle.end; ++i) {
            if (std::abs(response(i)) > strongest) {
                strongest = std::abs(response(i));
                profile.centrePx = i * VeinProfile::stepPx;
                profile.sigmaPx = sigma;
                profile.polarity = response(i) < 0 ? Polarity::Dark : Polarity::Light;
            }
        }
    }
    profile.widthPx = widthPerSigma * profile.sigmaPx;
    return profile.sigmaPx > 0 ? std::optional(profile) : std::nullopt;
}

} // namespace nervure
