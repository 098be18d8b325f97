#include "core/methods/ridge_canny/noise.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace nervure {
namespace {

constexpr int patchSide = 48;
constexpr std::array binnings{1, 2, 3};

/// Second differences both ways cancel smooth shading and leave six times the noise (Immerkaer 1996).
cv::Mat1f residualOf(const cv::Mat1f& patch, int binning)
{
    cv::Mat1f binned;
    cv::resize(patch, binned, patch.size() / binning, 0, 0, cv::INTER_AREA);
    cv::Mat1f residual;
    const cv::Matx13f second(1, -2, 1);
    cv::sepFilter2D(binned, residual, CV_32F, second, second);
    return residual(cv::Rect(1, 1, residual.cols - 2, residual.rows - 2));
}

double noiseOf(const cv::Mat1f& patch, int binning)
{
    const cv::Mat1f residual = residualOf(patch, binning);
    return binning * std::sqrt(std::numbers::pi / 2) * cv::norm(residual, cv::NORM_L1) /
           static_cast<double>(residual.total()) / 6;
}

} // namespace

double estimateNoise(const Scan& scan, const LeafMap& leaves, Channel channel)
{
    std::array<std::vector<double>, binnings.size()> estimates;
    for (const Region& patch : samplePatches(leaves, 96, patchSide)) {
        const cv::Rect box(patch.box.tl(), patch.box.size() / 6 * 6);
        if (std::min(box.width, box.height) < 12 || patch.area() < patch.box.area())
            continue;
        const cv::Mat1b levels = channelOf(scan.pixels(box), channel);
        // Saturated and painted-over areas have had their noise taken away.
        const bool clipped = cv::countNonZero((levels == 0) | (levels == 255)) > box.area() / 10;
        const cv::Mat1f values = levels;
        if (clipped || cv::countNonZero(residualOf(values, 1)) < box.area() / 3)
            continue;
        for (size_t i = 0; i < binnings.size(); ++i)
            estimates[i].push_back(noiseOf(values, binnings[i]));
    }
    // JPEG removes the finest noise and leaves the coarser, which is what the filter responds to.
    double noise = roundingNoise;
    for (std::vector<double>& values : estimates) {
        std::ranges::sort(values);
        noise = std::max(noise, values.empty() ? 0 : values[values.size() / 3]);
    }
    return noise;
}

} // namespace nervure
