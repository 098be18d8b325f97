#include "core/methods/weighted/leaf_colours.h"

#include "core/image/scan.h"
#include "core/methods/weighted/planes.h"

namespace nervure {
namespace {

/// The mean colour of the leaf around each cell.
cv::Mat3f localMeans(const cv::Mat3b& colours, const cv::Mat1b& inner)
{
    constexpr int shrink = 8;
    constexpr double sigma = 6;
    cv::Mat3b masked(colours.size(), cv::Vec3b());
    colours.copyTo(masked, inner);
    cv::Mat3f sums = blurred(shrunk(cv::Mat3f(shrunk(masked)), shrink / 2), sigma);
    const cv::Mat1f weights = blurred(shrunk(cv::Mat1f(shrunk(inner)), shrink / 2), sigma);
    std::transform(sums.begin(), sums.end(), weights.begin(), sums.begin(),
                   [](const cv::Vec3f& sum, float weight) { return sum * (255 / (weight + 0.01F)); });
    return stretched(sums, colours.size());
}

/// How cells differ from those about a vein's width away.
std::vector<cv::Vec3f> contrastsOf(const cv::Mat3f& colours, const cv::Mat1b& inner)
{
    constexpr int reach = 4;
    constexpr int stride = 3;
    const auto near = [&](int x, int y) {
        return 4 * colours(y, x) + colours(y, x - 1) + colours(y, x + 1) + colours(y - 1, x) + colours(y + 1, x);
    };
    std::vector<cv::Vec3f> contrasts;
    for (int y = reach + 1; y < colours.rows - reach - 1; y += stride)
        for (int x = reach + 1; x < colours.cols - reach - 1; x += stride)
            if (inner(y, x) != 0)
                contrasts.push_back((4 * near(x, y) - near(x - reach, y) - near(x + reach, y) - near(x, y - reach) -
                                     near(x, y + reach)) /
                                    32);
    return contrasts;
}

/// Gram-Schmidt on the contrasts. A change of white balance mixes lightness into the colours, and this takes it out.
cv::Matx33f whitening(const std::vector<cv::Vec3f>& contrasts)
{
    // About what rounding to 8 bits gives, so that a colour with no signal is not blown up.
    constexpr double leastSpread = 0.0005;
    cv::Matx33d products;
    for (const cv::Vec3d contrast : contrasts)
        products += contrast * contrast.t();
    std::array<cv::Vec3d, 3> axes{{{0.3, 0.6, 0.1}, {1, -1, 0}, {-0.5, -0.5, 1}}};
    cv::Matx33f matrix;
    for (int i = 0; i < 3; ++i) {
        for (int earlier = 0; earlier < i; ++earlier) {
            const cv::Vec3d shared = products * axes[earlier];
            axes[i] -= axes[i].dot(shared) / (axes[earlier].dot(shared) + 1e-6) * axes[earlier];
        }
        double sum = 0;
        for (const cv::Vec3d contrast : contrasts)
            sum += std::abs(axes[i].dot(contrast));
        const double spread = sum / static_cast<double>(contrasts.size() + 1) + leastSpread;
        for (int channel = 0; channel < 3; ++channel)
            matrix(i, channel) = static_cast<float>(axes[i][channel] / spread);
    }
    return matrix;
}

} // namespace

LeafColours leafColoursOf(const cv::Mat& pixels, const cv::Mat1b& onLeaf)
{
    const cv::Mat3b cells = rgbOf(shrunk(pixels));
    cv::Mat1b inner;
    cv::erode(shrunk(onLeaf) == 255, inner, cv::Mat());
    cv::Mat1b deep;
    cv::erode(inner, deep, cv::Mat(), {-1, -1}, 7);
    if (4 * cv::countNonZero(deep) < cv::countNonZero(inner))
        deep = inner;
    // Keeps the noise of the darkest parts down.
    const auto murk = static_cast<float>(0.1 * cv::mean(cells, inner)[1] + 0.01);

    LeafColours colours{{}, cv::Mat1f(cells.size()), cv::Mat1f(cells.size())};
    cv::Mat3f relative = localMeans(cells, inner);
    const cv::Vec3b* own = cells[0];
    cv::Vec3f* mean = relative[0];
    float* shares = colours.inner[0];
    float* gains = colours.gain[0];
    for (size_t i = 0, count = cells.total(); i < count; ++i) {
        shares[i] = deep.data[i] != 0 ? 1 : 0;
        gains[i] =
            (inner.data[i] != 0 ? 1.F : 0.F) / (0.3F * mean[i][0] + 0.6F * mean[i][1] + 0.1F * mean[i][2] + murk);
        for (int channel = 0; channel < 3; ++channel)
            mean[i][channel] = (static_cast<float>(own[i][channel]) - mean[i][channel]) * gains[i];
    }
    cv::transform(relative, relative, whitening(contrastsOf(relative, deep)));
    cv::split(relative, colours.planes.data());
    // Lesions and glare would otherwise outshout the veins in every filter.
    constexpr float limit = 5;
    for (cv::Mat1f& plane : colours.planes)
        std::transform(plane[0], plane[0] + plane.total(), plane[0],
                       [](float value) { return limit * value / (limit + std::abs(value)); });
    return colours;
}

} // namespace nervure
