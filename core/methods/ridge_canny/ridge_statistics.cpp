#include "core/methods/ridge_canny/ridge_statistics.h"

#include "core/base/error.h"
#include "core/methods/ridge_canny/noise.h"

#include <algorithm>

namespace nervure {
namespace {

constexpr Thresholds inDeviations{2.2, 5};
/// Where veins are dense they make up the "texture" themselves, so a threshold never rises above these quantiles.
constexpr Thresholds highestQuantiles{0.8, 0.945};

void appendInside(const cv::Mat1f& values, const cv::Mat1b& inside, int step, std::vector<float>& sample)
{
    for (int y = FilteredTile::rim; y < values.rows - FilteredTile::rim; y += step)
        for (int x = FilteredTile::rim; x < values.cols - FilteredTile::rim; x += step)
            if (inside(y, x) != 0)
                sample.push_back(values(y, x));
}

double robustDeviation(std::vector<float> values, Detector detector)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle, {}, [](float value) { return std::abs(value); });
    return std::abs(*middle) / (detector == Detector::Ridge ? 0.6745 : 1.1774);
}

} // namespace

RidgeStatistics RidgeStatistics::of(const Scan& scan, const LeafMap& leaves, const RidgeFilterParams& params,
                                    const JobContext& job)
{
    RidgeStatistics statistics{params};
    statistics.params.contrast = settledContrast(scan, leaves, params.contrast, job);
    statistics.imageNoise = estimateNoise(scan, leaves, statistics.params.contrast.channel);

    const std::vector<Region> patches = samplePatches(leaves, 24, 96);
    std::vector<FilteredTile> tiles(patches.size());
    parallelFor(tiles.size(), job.silent(),
                [&](size_t i) { tiles[i] = filterTile(scan, leaves, patches[i].box, statistics.params); });
    double finestSpread = 0;
    const int step = 3 * params.zoom();
    for (int scale = 0; scale < params.scaleCount(); ++scale) {
        std::vector<float> values;
        for (const FilteredTile& tile : tiles)
            appendInside(tile.responses[scale], tile.inside, step, values);
        const double noise = statistics.imageNoise * noiseGain(params, scale);
        // A lamina's texture is about as strong at every scale. Any more at a coarse scale is the veins themselves.
        const double spread = robustDeviation(values, params.detector);
        finestSpread = scale == 0 ? spread : finestSpread;
        const double texture = std::max(1.0, std::min(spread, finestSpread) / noise);
        if (scale == 0)
            statistics.texture = texture;
        // No scale is amplified, so a threshold's false-alarm probability is an upper bound at each of them.
        statistics.gains.push_back(static_cast<float>(std::min(1.0, statistics.texture / texture) / noise));
    }
    for (const FilteredTile& tile : tiles)
        appendInside(statistics.responseOf(tile), tile.inside, step, statistics.sample);
    std::ranges::sort(statistics.sample);
    return statistics;
}

cv::Mat1f RidgeStatistics::responseOf(const FilteredTile& tile) const
{
    cv::Mat1f strongest = tile.responses.front() * gains.front();
    for (size_t scale = 1; scale < gains.size(); ++scale)
        strongest = cv::max(cv::Mat(strongest), cv::Mat(tile.responses[scale] * gains[scale]));
    return strongest;
}

Thresholds RidgeStatistics::thresholds(const RidgeParams& wanted) const
{
    requireOrderedThresholds(wanted);
    if (!wanted.automaticThresholds)
        return {wanted.lowThreshold, wanted.highThreshold};
    const auto automatic = [&](double deviations, double quantile) {
        const double cap =
            sample.empty() ? 0 : sample[static_cast<size_t>(quantile * static_cast<double>(sample.size()))];
        return std::clamp(std::min(deviations * texture, cap), deviations, RidgeParams::mostThreshold);
    };
    return {automatic(inDeviations.low, highestQuantiles.low), automatic(inDeviations.high, highestQuantiles.high)};
}

void requireOrderedThresholds(const RidgeParams& params)
{
    if (!params.automaticThresholds && params.lowThreshold > params.highThreshold)
        throw Error(NERVURE_TR("The low threshold (%1) is above the high one (%2). Lower it, or raise the high one."),
                    {formatNumber(params.lowThreshold), formatNumber(params.highThreshold)});
}

} // namespace nervure
