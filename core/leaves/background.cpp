#include "core/leaves/background.h"

#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// How the background is found. Contrasts are distances in Lab, and pixels are the overview's.
struct BackgroundLimits {
    double overviewSide = 1200;   ///< In pixels: enough to show a petiole, and quick.
    float lightnessWeight = 0.5F; ///< Against colour, so that shadows stand out less than pale leaves.
    int rimDivisor = 8;           ///< The rim, where background is expected, is the shorter side over this.
    int rimShareDivisor = 20;     ///< A shade that covers less than the rim over this is no background.
    int fittingRounds = 2;        ///< Each fits the surface to what the last took for background.
    int fittingStride = 4;        ///< In pixels. A smooth surface needs no more samples.
    double flatness = 0.005;      ///< Of the samples. It keeps the surface flat if they are all in a corner.
    float levelsPerContrast = 2;  ///< Of Otsu's histogram, whose 256 then span the usual contrasts.
    float leastThreshold = 4;     ///< A lower contrast is the paper's own grain.
    float mostThreshold = 17;     ///< Otsu's would settle below the darkest leaves, and cut pale ones.
};
constexpr BackgroundLimits limits;

/// When an object is a frame around the sheet, which is left out of the threshold.
struct FrameLimits {
    int openingRadius = 2;       ///< In pixels. It parts the frame from lines that touch it.
    double leastBox = 0.8;       ///< Of the picture: a frame goes around nearly all of it.
    double mostArea = 0.35;      ///< Of the picture: a frame is hollow.
    int marginPixels = 2;        ///< Left out with it, for its blurred edge.
    float leastThreshold = 0.4F; ///< Of that with the frame, or an empty sheet's grain would be objects.
};
constexpr FrameLimits frames;

using Terms = cv::Matx<double, 6, 1>;

Terms quadraticTerms(int x, int y, cv::Size size)
{
    const double u = 2.0 * x / size.width - 1;
    const double v = 2.0 * y / size.height - 1;
    return {1, u, v, u * u, u * v, v * v};
}

cv::Mat3f fittedSurface(const cv::Mat3f& lab, const cv::Mat1b& where)
{
    cv::Matx<double, 6, 6> normal;
    cv::Matx<double, 6, 3> sums;
    for (int y = 0; y < lab.rows; y += limits.fittingStride) {
        for (int x = 0; x < lab.cols; x += limits.fittingStride) {
            if (where(y, x) == 0)
                continue;
            const Terms terms = quadraticTerms(x, y, lab.size());
            normal += terms * terms.t();
            sums += terms * cv::Vec3d(lab(y, x)).t();
        }
    }
    for (int term = 1; term < Terms::rows; ++term)
        normal(term, term) += limits.flatness * normal(0, 0);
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
    const float threshold =
        std::clamp(otsuThreshold(contrast, limits.levelsPerContrast), limits.leastThreshold, limits.mostThreshold);
    // A black frame around a white sheet would lift the threshold above pale leaves.
    const double area = contrast.size().area();
    const PieceMap objects(opened(contrast > threshold, frames.openingRadius));
    const auto frame = std::ranges::find_if(objects.list, [&](const PieceMap::Piece& piece) {
        return piece.box.area() > frames.leastBox * area && piece.area < frames.mostArea * area;
    });
    if (frame == objects.list.end())
        return threshold;
    cv::Mat1f inside = contrast.clone();
    inside.setTo(0, dilated(objects.ids == frame->id, frames.marginPixels));
    return std::clamp(otsuThreshold(inside, limits.levelsPerContrast), frames.leastThreshold * threshold, threshold);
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
    const double shrink = std::min(1.0, limits.overviewSide / std::max(scanSize.width, scanSize.height));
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
    difference[0] *= limits.lightnessWeight;
    return std::sqrt(difference.dot(difference));
}

std::vector<Background> possibleBackgrounds(const Overview& overview)
{
    const cv::Mat3f& lab = overview.lab;
    std::vector<cv::Mat1f> channels;
    cv::split(lab, channels);
    const cv::Mat1b light = channels[0] > otsuThreshold(channels[0], 2.55F);
    cv::Mat1b rim(lab.size(), 255);
    rim(grown(overview.frame(), -std::min(lab.cols, lab.rows) / limits.rimDivisor)) = 0;

    std::vector<Background> backgrounds;
    for (const cv::Mat1b& part : {cv::Mat1b(light & rim), cv::Mat1b(~light & rim)}) {
        if (cv::countNonZero(part) <= cv::countNonZero(rim) / limits.rimShareDivisor)
            continue;
        Background background = backgroundOf(lab, cv::Mat3f(lab.size(), medianColour(channels, part)));
        for (int round = 0; round < limits.fittingRounds; ++round)
            background = backgroundOf(lab, fittedSurface(lab, background.contrast < background.threshold));
        backgrounds.push_back(background);
    }
    return backgrounds;
}

} // namespace nervure
