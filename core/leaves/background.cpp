#include "core/leaves/background.h"

#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

constexpr double overviewSide = 1200;
/// Otsu's threshold settles between the background and the darkest leaves, and would cut pale ones beside them.
constexpr float highestThreshold = 17;
constexpr float lowestThreshold = 4;

using Terms = cv::Matx<double, 6, 1>;

Terms quadraticTerms(int x, int y, cv::Size size)
{
    const double u = 2.0 * x / size.width - 1;
    const double v = 2.0 * y / size.height - 1;
    return {1, u, v, u * u, u * v, v * v};
}

cv::Mat3f fittedSurface(const cv::Mat3f& lab, const cv::Mat1b& where)
{
    constexpr int stride = 4;
    cv::Matx<double, 6, 6> normal;
    cv::Matx<double, 6, 3> sums;
    for (int y = 0; y < lab.rows; y += stride) {
        for (int x = 0; x < lab.cols; x += stride) {
            if (where(y, x) == 0)
                continue;
            const Terms terms = quadraticTerms(x, y, lab.size());
            normal += terms * terms.t();
            sums += terms * cv::Vec3d(lab(y, x)).t();
        }
    }
    // Keeps the surface flat where the background is seen in one corner only.
    for (int term = 1; term < Terms::rows; ++term)
        normal(term, term) += 0.005 * normal(0, 0);
    const cv::Matx<double, 3, 6> weights = normal.solve(sums, cv::DECOMP_SVD).t();

    cv::Mat3f surface(lab.size());
    for (int y = 0; y < lab.rows; ++y)
        for (int x = 0; x < lab.cols; ++x)
            surface(y, x) = cv::Vec3d((weights * quadraticTerms(x, y, lab.size())).val);
    return surface;
}

float otsuThreshold(const cv::Mat1f& values, float levelsPerUnit)
{
    cv::Mat1b levels;
    values.convertTo(levels, CV_8U, levelsPerUnit);
    cv::Mat1b above;
    const double last = cv::threshold(levels, above, 0, 255, cv::THRESH_OTSU);
    // Between the classes' means, since OpenCV returns the low end of an empty stretch of the histogram.
    if (cv::countNonZero(above) == 0)
        return static_cast<float>(last + 1) / levelsPerUnit;
    return static_cast<float>(cv::mean(values, above)[0] + cv::mean(values, ~above)[0]) / 2;
}

float thresholdOf(const cv::Mat1f& contrast)
{
    const float threshold = std::clamp(otsuThreshold(contrast, 2), lowestThreshold, highestThreshold);
    // A black frame around a white sheet would lift the threshold above pale leaves.
    const double area = contrast.size().area();
    const PieceMap objects(opened(contrast > threshold, 2));
    const auto frame = std::ranges::find_if(objects.list, [&](const PieceMap::Piece& piece) {
        return piece.box.area() > 0.8 * area && piece.area < 0.35 * area;
    });
    if (frame == objects.list.end())
        return threshold;
    cv::Mat1f inside = contrast.clone();
    inside.setTo(0, dilated(objects.ids == frame->id, 2));
    return std::clamp(otsuThreshold(inside, 2), 0.4F * threshold, threshold);
}

Background backgroundOf(const cv::Mat3f& lab, cv::Mat3f surface)
{
    Background background{std::move(surface), cv::Mat1f(lab.size())};
    for (int y = 0; y < lab.rows; ++y)
        for (int x = 0; x < lab.cols; ++x)
            background.contrast(y, x) = contrastOf(lab(y, x), background.lab(y, x));
    background.threshold = thresholdOf(background.contrast);
    return background;
}

cv::Vec3f medianColour(const std::vector<cv::Mat1f>& channels, const cv::Mat1b& where)
{
    return {maskedMedian(channels[0], where), maskedMedian(channels[1], where), maskedMedian(channels[2], where)};
}

} // namespace

Overview::Overview(const Scan& scan) : scanSize(scan.size()), inColour(scan.pixels.channels() == 3)
{
    const double shrink = std::min(1.0, overviewSide / std::max(scanSize.width, scanSize.height));
    const cv::Size size(std::max(1, cvRound(scanSize.width * shrink)), std::max(1, cvRound(scanSize.height * shrink)));
    cv::Mat small;
    cv::resize(scan.pixels, small, size, 0, 0, cv::INTER_AREA);
    lab = labOf(small);
}

cv::Point Overview::fromScan(cv::Point pixel) const
{
    return {static_cast<int>((pixel.x + 0.5) * lab.cols / scanSize.width),
            static_cast<int>((pixel.y + 0.5) * lab.rows / scanSize.height)};
}

cv::Mat3f labOf(const cv::Mat& pixels)
{
    cv::Mat3b packed;
    cv::cvtColor(rgbOf(pixels), packed, cv::COLOR_RGB2Lab);
    cv::Mat3f lab;
    packed.convertTo(lab, CV_32F);
    cv::transform(lab, lab, cv::Matx34f(100.F / 255, 0, 0, 0, 0, 1, 0, -128, 0, 0, 1, -128));
    return lab;
}

float contrastOf(const cv::Vec3f& lab, const cv::Vec3f& background)
{
    cv::Vec3f difference = lab - background;
    difference[0] *= 0.5F;
    return std::sqrt(difference.dot(difference));
}

std::vector<Background> possibleBackgrounds(const Overview& overview)
{
    const cv::Mat3f& lab = overview.lab;
    std::vector<cv::Mat1f> channels;
    cv::split(lab, channels);
    const cv::Mat1b light = channels[0] > otsuThreshold(channels[0], 2.55F);
    cv::Mat1b rim(lab.size(), 255);
    rim(grown(overview.frame(), -std::min(lab.cols, lab.rows) / 8)) = 0;

    std::vector<Background> backgrounds;
    for (const cv::Mat1b& part : {cv::Mat1b(light & rim), cv::Mat1b(~light & rim)}) {
        if (cv::countNonZero(part) <= cv::countNonZero(rim) / 20)
            continue;
        Background background = backgroundOf(lab, cv::Mat3f(lab.size(), medianColour(channels, part)));
        for (int round = 0; round < 2; ++round)
            background = backgroundOf(lab, fittedSurface(lab, background.contrast < background.threshold));
        backgrounds.push_back(background);
    }
    return backgrounds;
}

} // namespace nervure
