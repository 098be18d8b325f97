#include "core/methods/vein_net/leaf_light.h"

#include "core/neural/layer.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// Stored models depend on these, so they may not change.
struct LightLimits {
    double murk = 0.12; ///< Of the mean brightness. It keeps the noise of the darkest parts down.
    int squarePx = 16;
    double surroundingsPx = 56;
    int contrastReachPx = 6;
    double contrastSamples = 40'000;
    double leastContrast = 0.004; ///< About what rounding to 8 bits gives.
    double peakShare =
        0.22; ///< Of the greatest differences. A few strong veins on a spotless blade would be off the scale.
    float halfRange = 6; ///< In contrasts. Lesions and glare would otherwise outshout the veins.
};
constexpr LightLimits limits;

uchar levelOf(float value, float halfRange)
{
    return static_cast<uchar>(static_cast<int>(zeroLevel + 0.5F + 127 * value / (halfRange + std::abs(value))));
}

} // namespace

LeafLight::LeafLight(const cv::Mat& pixels, const Region& leaf) : m_pixels(pixels), m_leaf(leaf)
{
    const double brightness = cv::mean(pixels(leaf.box), leaf.mask)[pixels.channels() / 2];
    for (size_t level = 0; level < m_logs.size(); ++level)
        m_logs.at(level) = static_cast<float>(std::log(static_cast<double>(level) + limits.murk * brightness + 1));
    measureSurroundings();
    m_contrast = contrast();
}

/// Shading changes only the first of these.
cv::Vec3f LeafLight::colourAt(int x, int y) const
{
    const uchar* pixel = m_pixels.ptr(y, x);
    if (m_pixels.channels() == 1)
        return {m_logs[*pixel], 0, 0};
    const float red = m_logs[pixel[0]];
    const float green = m_logs[pixel[1]];
    const float blue = m_logs[pixel[2]];
    return {0.3F * red + 0.6F * green + 0.1F * blue, 1.5F * (red - green), 0.7F * (blue - 0.5F * (red + green))};
}

void LeafLight::measureSurroundings()
{
    const cv::Rect box = m_leaf.box;
    cv::Mat4f sums(box.height / limits.squarePx + 2, box.width / limits.squarePx + 2, cv::Vec4f());
    for (int y = 0; y < box.height; y += 2) {
        for (int x = y / 2 % 2; x < box.width; x += 3) {
            if (m_leaf.mask(y, x) != 0) {
                const cv::Vec3f colour = colourAt(box.x + x, box.y + y);
                sums(y / limits.squarePx, x / limits.squarePx) += cv::Vec4f(colour[0], colour[1], colour[2], 1);
            }
        }
    }
    const cv::Scalar total = cv::sum(sums);
    m_mean = cv::Vec3d(total.val) / (total[3] + 1e-6);
    cv::GaussianBlur(sums, sums, {}, limits.surroundingsPx / limits.squarePx, 0, cv::BORDER_CONSTANT);
    m_surroundings.create(sums.size());
    std::transform(sums.begin(), sums.end(), m_surroundings.begin(),
                   [&](const cv::Vec4f& sum) { return (cv::Vec3f(sum.val) + 1e-3F * m_mean) / (sum[3] + 1e-3F); });
}

/// How far pixels differ in lightness from those about a vein's width away.
float LeafLight::contrast() const
{
    const int reach = limits.contrastReachPx;
    const int stride = std::max(2, cvRound(std::sqrt(m_leaf.box.area() / limits.contrastSamples)));
    double sum = 0;
    double fourthPowers = 0;
    double count = 1;
    for (int y = reach; y < m_leaf.box.height - reach; y += stride) {
        for (int x = reach + y % stride; x < m_leaf.box.width - reach; x += stride) {
            const auto lightness = [&](cv::Point at) { return colourAt(m_leaf.box.x + at.x, m_leaf.box.y + at.y)[0]; };
            const auto ring =
                std::to_array<cv::Point>({{x - reach, y}, {x + reach, y}, {x, y - reach}, {x, y + reach}, {x, y}});
            if (std::ranges::all_of(ring, [&](cv::Point at) { return m_leaf.mask(at) != 0; })) {
                const double difference =
                    lightness(ring[4]) -
                    (lightness(ring[0]) + lightness(ring[1]) + lightness(ring[2]) + lightness(ring[3])) / 4;
                sum += std::abs(difference);
                fourthPowers += difference * difference * difference * difference;
                ++count;
            }
        }
    }
    return static_cast<float>(std::max(sum / count, limits.peakShare * std::sqrt(std::sqrt(fourthPowers / count))) +
                              limits.leastContrast);
}

cv::Vec3f LeafLight::surroundingsAt(cv::Point2f pixel) const
{
    const float x =
        std::max(0.F, (pixel.x - static_cast<float>(m_leaf.box.x)) / static_cast<float>(limits.squarePx) - 0.5F);
    const float y =
        std::max(0.F, (pixel.y - static_cast<float>(m_leaf.box.y)) / static_cast<float>(limits.squarePx) - 0.5F);
    const cv::Vec3f* above = &m_surroundings(static_cast<int>(y), static_cast<int>(x));
    const cv::Vec3f* below = above + m_surroundings.cols;
    const float right = x - static_cast<float>(static_cast<int>(x));
    const float down = y - static_cast<float>(static_cast<int>(y));
    return (1 - down) * ((1 - right) * above[0] + right * above[1]) +
           down * ((1 - right) * below[0] + right * below[1]);
}

cv::Mat LeafLight::inputFor(cv::Rect area) const
{
    const cv::Mat1b onLeaf = m_leaf.within(area);
    cv::Mat input(area.size() / cellPx, CV_8UC(channels));
    input.reshape(1) = zeroLevel;
    const uchar greenness = levelOf(-m_mean[1] - m_mean[2], 2.5F);
    const uchar contrast = levelOf(std::log(m_contrast / 0.05F), 8);
    for (int row = 0; row < input.rows; ++row) {
        const std::array masks{onLeaf[cellPx * row], onLeaf[cellPx * row + 1]};
        for (int column = 0, x = 0; column < input.cols; ++column, x += cellPx) {
            if ((masks[0][x] | masks[0][x + 1] | masks[1][x] | masks[1][x + 1]) == 0)
                continue;
            const cv::Point corner = area.tl() + cv::Point(x, cellPx * row);
            const cv::Vec3f around = surroundingsAt(corner + cv::Point(1, 1));
            std::array<float, 12> differences{};
            int leaf = 0;
            for (int i = 0; i < 4; ++i) {
                if (masks[i / 2][x + i % 2] != 0) {
                    const cv::Vec3f difference = colourAt(corner.x + i % 2, corner.y + i / 2) - around;
                    std::copy_n(difference.val, 3, &differences[3 * static_cast<size_t>(i)]);
                    ++leaf;
                }
            }
            uchar* cell = input.ptr(row, column);
            std::ranges::transform(differences, cell, [&](float difference) {
                return levelOf(difference, limits.halfRange * m_contrast);
            });
            cell[leafChannel] = static_cast<uchar>(zeroLevel + levelsPerLeafPixel * leaf);
            cell[13] = levelOf(around[0] - m_mean[0], 2 * limits.halfRange * m_contrast);
            cell[14] = greenness;
            cell[15] = contrast;
        }
    }
    return input;
}

} // namespace nervure
