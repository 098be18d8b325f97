#include "core/methods/rules/features.h"

#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace nervure {
namespace {

constexpr int meanSide = 7;
constexpr int directionSide = 11;
constexpr float reach = 5;
/// The direction's window and one pixel for Sobel.
constexpr int margin = directionSide / 2 + 1;
constexpr float sobelGain = 8;

cv::Mat1i windowSums(const cv::Mat& values, int side)
{
    cv::Mat1i sums;
    cv::boxFilter(values, sums, CV_32S, {side, side}, {-1, -1}, false);
    return sums;
}

/// The gradients on the two flanks of a vein are opposite and would cancel, so their doubled angles are summed.
struct DoubledAngles {
    cv::Mat1i cosine;
    cv::Mat1i sine;

    DoubledAngles(const cv::Mat1s& dx, const cv::Mat1s& dy) : cosine(dx.size()), sine(dx.size())
    {
        const short* x = dx[0];
        const short* y = dy[0];
        int* cosines = cosine[0];
        int* sines = sine[0];
        for (size_t i = 0, count = dx.total(); i < count; ++i) {
            cosines[i] = x[i] * x[i] - y[i] * y[i];
            sines[i] = 2 * x[i] * y[i];
        }
        cosine = windowSums(cosine, directionSide);
        sine = windowSums(sine, directionSide);
    }
};

/// The step of `reach` pixels along the mean gradient, to the nearest pixel. Along x where there is no gradient.
void stepsAcross(const int* cosines, const int* sines, int count, int* stepX, int* stepY)
{
    for (int i = 0; i < count; ++i) {
        const auto cosine = static_cast<float>(cosines[i]) + 0.01F;
        const auto sine = static_cast<float>(sines[i]);
        const float half = 0.5F * cosine / std::sqrt(cosine * cosine + sine * sine);
        stepX[i] = static_cast<int>(reach * std::sqrt(std::abs(0.5F + half)) + 0.5F);
        const auto down = static_cast<int>(reach * std::sqrt(std::abs(0.5F - half)) + 0.5F);
        stepY[i] = sines[i] < 0 ? -down : down;
    }
}

} // namespace

float meanGreyOf(const Scan& scan, const Region& region)
{
    const cv::Scalar mean = cv::mean(scan.pixels(region.box), region.mask);
    return static_cast<float>(scan.pixels.channels() == 1 ? mean[0]
                                                          : 0.299 * mean[0] + 0.587 * mean[1] + 0.114 * mean[2]);
}

FeatureTile featuresOf(const Scan& scan, cv::Rect tile, float laminaMean)
{
    const cv::Mat1b grey = greyOf(paddedTile(scan.pixels, tile, margin));
    cv::Mat1s dx;
    cv::Mat1s dy;
    cv::spatialGradient(grey, dx, dy);
    const cv::Mat1i localSums = windowSums(grey, meanSide);
    const DoubledAngles angles(dx, dy);

    FeatureTile planes;
    for (cv::Mat1f& plane : planes)
        plane.create(tile.size());
    const int width = tile.width;
    const auto stride = static_cast<int>(grey.step);
    std::vector<int> stepX(width);
    std::vector<int> stepY(width);
    for (int y = 0; y < tile.height; ++y) {
        const uchar* centre = grey[y + margin] + margin;
        const short* gx = dx[y + margin] + margin;
        const short* gy = dy[y + margin] + margin;
        const int* sums = localSums[y + margin] + margin;
        std::array<float*, featureCount> f{};
        for (size_t i = 0; i < featureCount; ++i)
            f[i] = planes[i][y];

        // One plane to a loop, which lets the compiler vectorise each.
        for (int x = 0; x < width; ++x)
            f[0][x] = centre[x];
        for (int x = 0; x < width; ++x)
            f[1][x] = std::sqrt(static_cast<float>(gx[x] * gx[x] + gy[x] * gy[x])) / sobelGain;
        for (int x = 0; x < width; ++x)
            f[2][x] = static_cast<float>(sums[x]) / (meanSide * meanSide);
        for (int x = 0; x < width; ++x)
            f[3][x] = f[0][x] - f[2][x];
        for (int x = 0; x < width; ++x)
            f[4][x] = f[0][x] - laminaMean;

        stepsAcross(angles.cosine[y + margin] + margin, angles.sine[y + margin] + margin, width, stepX.data(),
                    stepY.data());
        for (int x = 0; x < width; ++x) {
            const int across = stepY[x] * stride + stepX[x];
            const int along = stepX[x] * stride - stepY[x];
            const int i1 = centre[x + across];
            const int i2 = centre[x - across];
            const int j1 = centre[x + along];
            const int j2 = centre[x - along];
            const int twice = 2 * centre[x];
            f[5][x] = static_cast<float>(std::abs(i1 - i2));
            f[6][x] = static_cast<float>(std::abs(j1 - j2));
            f[7][x] = static_cast<float>(twice - i1 - i2) / 2;
            f[8][x] = static_cast<float>(twice - j1 - j2) / 2;
        }
    }
    return planes;
}

std::vector<LeafTile> leafTilesOf(const Scan& scan, const LeafMap& leaves)
{
    std::vector<LeafTile> tiles;
    for (const Leaf& leaf : leaves.leaves) {
        const float mean = meanGreyOf(scan, leaf.region);
        for (const cv::Rect& area : tilesOf(leaf.region.box))
            if (const LeafTile tile{&leaf, area, mean}; cv::countNonZero(tile.mask()) > 0)
                tiles.push_back(tile);
    }
    return tiles;
}

} // namespace nervure
