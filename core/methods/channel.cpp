#include "core/methods/channel.h"

#include "core/image/piece_map.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// The middle of the largest leaf is judged, at a half and a quarter of its size.
constexpr int judgedSide = 1200;
constexpr std::array shrinks{2, 4};

/// How far the strongest ridges run unbroken, and how far they stand out: for dark ones, and then for light ones.
/// Veins are long and joined up. Spots, areoles and the flanks of veins, which respond too, are short.
std::array<double, 2> ridgeEvidence(const cv::Mat1f& values, const cv::Mat1b& inside)
{
    constexpr double sigma = 1.1;
    constexpr double strongShare = 0.09;
    constexpr double longEnough = 100;
    cv::Mat1f fine;
    cv::Mat1f coarse;
    cv::GaussianBlur(values, fine, {}, sigma);
    cv::GaussianBlur(values, coarse, {}, 2 * sigma);
    const cv::Mat1f response = fine - coarse;
    std::vector<float> sample;
    for (size_t i = 0; i < response.total(); i += 7)
        if (inside.data[i] != 0)
            sample.push_back(response[0][i]);
    if (sample.empty())
        return {};
    const auto quantile = [&](double share) {
        const auto at = sample.begin() + static_cast<ptrdiff_t>(share * static_cast<double>(sample.size()));
        std::ranges::nth_element(sample, at);
        return *at;
    };
    // Never less than rounding gives, so that a channel with no signal cannot win by having no texture.
    const double texture = (quantile(0.75) - quantile(0.25)) / 2 + 0.05;

    std::array<double, 2> evidence{};
    for (const bool light : {false, true}) {
        const float threshold = quantile(light ? 1 - strongShare : strongShare);
        const cv::Mat1b strong = inside & (light ? response > threshold : response < threshold);
        const PieceMap pieces(strong);
        std::vector<double> energy(pieces.list.size() + 1);
        for (size_t i = 0; i < response.total(); ++i)
            energy[pieces.ids[0][i]] += response[0][i] * response[0][i];
        double sum = 0;
        for (const PieceMap::Piece& piece : pieces.list)
            sum += energy[piece.id] * std::pow(std::min(std::hypot(piece.box.width, piece.box.height), longEnough), 2);
        evidence[light ? 1 : 0] = sum / cv::countNonZero(inside) / (texture * texture);
    }
    return evidence;
}

} // namespace

cv::Mat1b channelOf(const cv::Mat& pixels, Channel channel)
{
    if (pixels.channels() == 1 || channel == Channel::Grey || channel == Channel::Auto)
        return greyOf(pixels);
    cv::Mat1b values;
    if (channel == Channel::RedLessGreen)
        cv::transform(pixels, values, cv::Matx14f(1, -1, 0, 128));
    else
        cv::extractChannel(pixels, values, static_cast<int>(channel) - static_cast<int>(Channel::Red));
    return values;
}

std::vector<Region> samplePatches(const LeafMap& leaves, size_t count, int side)
{
    // On a huge scan, looking at every tile would cost more than the statistics do.
    const int stride = 1 + static_cast<int>(std::sqrt(static_cast<double>(leaves.areaPx()) / side / side /
                                                      static_cast<double>(8 * count)));
    std::vector<Region> patches;
    int fullest = 0;
    for (const Leaf& leaf : leaves.leaves) {
        for (const cv::Rect& tile : tilesOf(leaf.region.box, side * stride)) {
            const cv::Rect box = cv::Rect(tile.tl(), cv::Size(side, side)) & tile;
            patches.push_back({box, leaf.region.mask(box - leaf.region.box.tl())});
            fullest = std::max(fullest, patches.back().area());
        }
    }
    std::erase_if(patches, [&](const Region& patch) { return patch.area() <= fullest / 2; });
    std::vector<Region> spread(std::min(count, patches.size()));
    for (size_t i = 0; i < spread.size(); ++i)
        spread[i] = patches[(2 * i + 1) * patches.size() / (2 * spread.size())];
    return spread;
}

VeinContrast settledContrast(const Scan& scan, const LeafMap& leaves, VeinContrast wanted, const JobContext& job)
{
    std::vector channels{Channel::Grey, Channel::Red, Channel::Green, Channel::Blue, Channel::RedLessGreen};
    if (scan.pixels.channels() == 1 || wanted.channel != Channel::Auto)
        channels = {scan.pixels.channels() == 1 ? Channel::Grey : wanted.channel};
    if (channels.size() == 1 && wanted.polarity != Polarity::Auto)
        return {channels.front(), wanted.polarity};

    // Red less green says nothing about whether a vein is dark or light.
    if (wanted.channel == Channel::Auto && wanted.polarity != Polarity::Auto)
        std::erase(channels, Channel::RedLessGreen);
    VeinContrast best{channels.front(), wanted.polarity == Polarity::Auto ? Polarity::Dark : wanted.polarity};
    if (leaves.leaves.empty())
        return best;

    const Leaf& leaf = *std::ranges::max_element(leaves.leaves, {}, &Leaf::areaPx);
    const cv::Rect box = grown({cv::Point(leaf.centre), cv::Size()}, judgedSide / 2) & leaf.region.box;
    std::vector<std::array<double, 2>> evidence(channels.size());
    for (const int shrink : shrinks) {
        const cv::Rect whole(box.tl(), cv::Size(box.width / shrink, box.height / shrink) * shrink);
        if (whole.empty())
            break;
        cv::Mat pixels;
        cv::Mat1b inside;
        cv::resize(scan.pixels(whole), pixels, whole.size() / shrink, 0, 0, cv::INTER_AREA);
        cv::resize(leaf.region.within(whole), inside, pixels.size(), 0, 0, cv::INTER_AREA);
        cv::erode(inside == 255, inside, cv::Mat(), {-1, -1}, 6);
        parallelFor(channels.size(), job.silent(), [&](size_t i) {
            const std::array<double, 2> found = ridgeEvidence(channelOf(pixels, channels[i]), inside);
            evidence[i] = {evidence[i][0] + found[0], evidence[i][1] + found[1]};
        });
    }
    double most = 0;
    for (size_t i = 0; i < channels.size(); ++i) {
        for (const Polarity polarity : {Polarity::Dark, Polarity::Light}) {
            const double score = evidence[i][polarity == Polarity::Light ? 1 : 0];
            if ((wanted.polarity == Polarity::Auto || wanted.polarity == polarity) && score > most) {
                best = {channels[i], polarity};
                most = score;
            }
        }
    }
    return best;
}

} // namespace nervure
