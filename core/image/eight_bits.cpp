#include "core/image/eight_bits.h"

#include "core/image/scan.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace nervure {
namespace {

constexpr double fewestLevels = 64;
/// At most this share of a sensor's pixels is taken to be hot or dead.
constexpr double strayShare = 2e-4;
constexpr double stuckShare = 0.01;

struct Levels {
    double least = 0;
    double most = 0;
    double mostOfBulk = 0; ///< Without the brightest few, however near they are.
};

/// The darkest and brightest samples, apart from a few that lie far outside all the others.
Levels levelsOf(const cv::Mat& values)
{
    constexpr size_t mostTried = 1'000'000;
    Levels levels;
    cv::minMaxIdx(values, &levels.least, &levels.most);
    levels.mostOfBulk = levels.most;
    // One more than a multiple of six, so that it meets every channel.
    const size_t step = values.total() / mostTried / 6 * 6 + 1;
    std::vector<float> tried;
    for (size_t i = 0; i < values.total(); i += step) {
        const auto y = static_cast<int>(i / values.cols);
        const auto x = static_cast<int>(i % values.cols);
        tried.push_back(values.depth() == CV_16U ? static_cast<float>(values.at<ushort>(y, x))
                                                 : values.at<float>(y, x));
    }
    // A whole column can be stuck, but then at one value, with nothing near it.
    const auto isNear = [&](float value) { return value < levels.most && value > levels.most / 2; };
    if (std::ranges::none_of(tried, isNear) &&
        static_cast<double>(std::ranges::count(tried, levels.most)) < stuckShare * static_cast<double>(tried.size()))
        std::erase(tried, levels.most);
    const auto strays = static_cast<ptrdiff_t>(strayShare * static_cast<double>(tried.size()));
    const auto ranked = [&](ptrdiff_t rank) {
        std::ranges::nth_element(tried, tried.begin() + rank);
        return static_cast<double>(tried[rank]);
    };
    const double low = ranked(strays);
    const double high = ranked(std::ssize(tried) - 1 - strays);
    // A mask's few lines are not strays.
    if (low == high)
        return levels;
    levels.mostOfBulk = high;
    if (levels.least < 2 * low - high || levels.most > 2 * high - low) {
        cv::Mat1b near;
        cv::inRange(values, 2 * low - high, 2 * high - low, near);
        cv::minMaxIdx(values, &levels.least, &levels.most, nullptr, nullptr, near);
    }
    return levels;
}

/// Deep files seldom say how many of their bits the sensor fills, so the brightest samples decide.
cv::Mat narrowed(cv::Mat samples)
{
    if (samples.depth() == CV_8U)
        return samples;
    if (samples.depth() == CV_32F) {
        samples = samples.clone();
        for (float& value : cv::Mat1f(samples.reshape(1)))
            value = std::isfinite(value) ? value : 0;
    }
    const auto [least, most, mostOfBulk] = levelsOf(samples.reshape(1));
    double gain = 255 / std::max(most, 1.0);
    double offset = 0;
    if (samples.depth() == CV_16U || most > 2) {
        gain = 1;
        while (mostOfBulk * gain >= 256)
            gain /= 4;
        offset = (gain - 1) / 2; // Rounding then drops the low bits, as a shift would.
    }
    const bool faint = (most - least) * gain < fewestLevels && gain != 1;
    if (most > least && (faint || least < 0)) {
        gain = 255 / (most - least);
        offset = -least * gain;
    }
    // A stray beyond the range of an int would wrap round.
    if (samples.depth() == CV_32F)
        cv::min(samples.reshape(1), (256 - offset) / gain, samples.reshape(1));
    cv::Mat pixels;
    samples.convertTo(pixels, CV_8U, gain, offset);
    return pixels;
}

/// White, unless the picture is a drawing with white lines: then a shade that it does not use.
int groundFor(const cv::Mat& colours, const cv::Mat1b& opacity)
{
    constexpr size_t mostInks = 16;
    const cv::Mat1b grey = greyOf(colours);
    std::set<uchar> shades;
    size_t visible = 0;
    for (int y = 0; y < grey.rows && shades.size() <= mostInks; ++y) {
        for (int x = 0; x < grey.cols; ++x) {
            if (opacity(y, x) > 127) {
                shades.insert(grey(y, x));
                ++visible;
            }
        }
    }
    constexpr int nearlyWhite = 250;
    if (shades.empty() || shades.size() > mostInks || *shades.rbegin() < nearlyWhite)
        return 255;
    if (*shades.begin() >= nearlyWhite)
        return 0;
    return visible > grey.total() / 2 ? 255 : shades.contains(0) ? 128 : 0;
}

cv::Mat flattened(const cv::Mat& samples)
{
    cv::Mat pixels = coloursOf(samples);
    cv::Mat opacity = opacityOf(samples);
    if (opacity.empty())
        return pixels;
    const int ground = groundFor(pixels, opacity);
    if (pixels.channels() == 3)
        cv::cvtColor(opacity, opacity, cv::COLOR_GRAY2RGB);
    cv::multiply(~pixels, opacity, pixels, 1 / 255.0);
    if (ground < 255)
        cv::scaleAdd(~opacity, (255 - ground) / 255.0, pixels, pixels);
    return ~pixels;
}

bool isGreyInColour(const cv::Mat3b& pixels)
{
    return std::all_of(pixels.begin(), pixels.end(), [](const cv::Vec3b& p) { return p[0] == p[1] && p[1] == p[2]; });
}

} // namespace

cv::Mat1b opacityOf(const cv::Mat& samples)
{
    if (samples.channels() % 2 != 0)
        return {};
    cv::Mat alpha;
    cv::extractChannel(samples, alpha, samples.channels() - 1);
    double least = 0;
    double most = 0;
    cv::minMaxIdx(alpha, &least, &most);
    // Some programs leave the fourth byte at zero and mean nothing by it.
    if (least == most)
        return {};
    alpha.convertTo(alpha, CV_8U, alpha.depth() == CV_8U ? 1 : alpha.depth() == CV_16U ? 1 / 257.0 : 255);
    return alpha;
}

cv::Mat coloursOf(const cv::Mat& samples)
{
    if (samples.channels() % 2 != 0)
        return narrowed(samples);
    const int count = samples.channels() - 1;
    cv::Mat colours(samples.size(), CV_MAKETYPE(samples.depth(), count));
    cv::mixChannels(samples, colours, std::array{0, 0, 1, 1, 2, 2}.data(), count);
    return narrowed(colours);
}

cv::Mat eightBitPixels(const cv::Mat& samples)
{
    cv::Mat pixels = flattened(samples);
    return pixels.channels() == 3 && isGreyInColour(pixels) ? greyOf(pixels) : pixels;
}

} // namespace nervure
