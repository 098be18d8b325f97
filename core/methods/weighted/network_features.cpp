#include "core/methods/weighted/network_features.h"

#include "core/methods/vein_net/vein_net.h"
#include "core/methods/weighted/planes.h"

namespace nervure {
namespace {

void putChannels(const cv::Mat& layer, const FeatureSink& sink, const auto& featureOf)
{
    bool wanted = false;
    for (int channel = 0; channel < layer.channels(); ++channel)
        wanted |= sink.wants(featureOf(channel));
    if (!wanted)
        return;
    std::vector<cv::Mat1b> channels(layer.channels());
    for (cv::Mat1b& channel : channels)
        channel.create(layer.size());
    // A row at a time, which stays in the cache.
    std::vector<cv::Mat> rows(channels.size());
    for (int y = 0; y < layer.rows; ++y) {
        std::ranges::transform(channels, rows.begin(), [&](const cv::Mat1b& channel) { return channel.row(y); });
        cv::split(layer.row(y), rows.data());
    }
    for (int channel = 0; channel < layer.channels(); ++channel)
        if (sink.wants(featureOf(channel)))
            sink.putLevels(featureOf(channel), channels[channel]);
}

/// Lightness, redness and blueness with their signs, by which labels can tell dark veins from pale ones.
void putShades(const cv::Mat& input, const FeatureSink& sink)
{
    cv::Mat1b onLeaf;
    cv::extractChannel(input, onLeaf, LeafLight::leafChannel);
    const cv::Mat1f weights = onLeaf - zeroLevel;
    const cv::Mat1f fineWeights = blurred(weights, 0.7) + 1e-6;
    const cv::Mat1f broadWeights = blurred(shrunk(weights), 1.2) + 1e-6;
    for (int colour = 0; colour < 3; ++colour) {
        const Feature fine{Source::Network, Measure::Shade, cellPx, colour + 1};
        const Feature broad{Source::Network, Measure::Shade, 4 * cellPx, colour + 1};
        if (!sink.wants(fine) && !sink.wants(broad))
            continue;
        // Means are of the leaf alone, or its edge would look like a vein.
        cv::Mat1f sums(input.size());
        for (size_t cell = 0; cell < sums.total(); ++cell) {
            const uchar* pixels = input.data + cell * LeafLight::channels + colour;
            sums[0][cell] = static_cast<float>(LeafLight::levelsPerLeafPixel *
                                               (pixels[0] + pixels[3] + pixels[6] + pixels[9] - 4 * zeroLevel));
        }
        if (sink.wants(fine))
            sink.put(fine, blurred(sums, 0.7) / fineWeights, 4 * levelsPerUnit);
        if (sink.wants(broad))
            sink.put(broad, blurred(shrunk(sums), 1.2) / broadWeights, 4 * levelsPerUnit);
    }
}

} // namespace

void addNetworkFeatures(const cv::Mat& input, const FeatureChoice& wanted, FeaturePlanes& planes, const JobContext& job)
{
    const FeatureSink sink(planes, wanted, input.size());
    const std::vector<cv::Mat> outputs = veinNet().run(input, job);
    parallelFor(networkLayers.size() + 2, job.silent(), [&](size_t task) {
        if (task == networkLayers.size()) {
            putChannels(outputs.back(), sink, [](int channel) {
                return Feature{Source::Network,
                               std::array{Measure::Vein, Measure::MajorVein, Measure::Width}.at(channel), 0};
            });
        } else if (task > networkLayers.size()) {
            if (std::ranges::find(wanted, Measure::Shade, &Feature::measure) != wanted.end())
                putShades(input, sink);
        } else {
            putChannels(outputs.at(networkLayers.at(task).second), sink, [&](int channel) {
                return Feature{Source::Network, networkLayers.at(task).first, 0, channel + 1};
            });
        }
    });
}

cv::Mat1f scoresOfAnswer(const cv::Mat1b& levels)
{
    cv::Mat1f scores;
    levels.convertTo(scores, CV_32F, 1 / levelsPerAnswer,
                     -zeroLevel / levelsPerAnswer + (getenv("BIAS") ? atof(getenv("BIAS")) : 0.4));
    return scores;
}

} // namespace nervure
