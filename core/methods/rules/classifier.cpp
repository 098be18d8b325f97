#include "core/methods/rules/classifier.h"

#include <algorithm>
#include <cmath>

namespace nervure {
namespace {

/// A bound that rules something out. Testing values, not ranks, saves a search for each pixel and feature.
struct Test {
    size_t feature;
    ValueBounds bounds;
};

using Tests = std::vector<Test>;

/// The narrowest bounds first, so that a block is usually given up after a test or two.
Tests testsOf(const RuleSet& set, const Rule& rule)
{
    Tests tests;
    for (size_t feature = 0; feature < featureCount; ++feature)
        if (rule.bounds[feature] != RankBounds{})
            tests.push_back({feature, set.valueBounds(rule, feature)});
    std::ranges::sort(tests, {},
                      [&](const Test& test) { return rule.bounds[test.feature].high - rule.bounds[test.feature].low; });
    return tests;
}

constexpr size_t blockSize = 16;
using Block = std::array<std::array<float, blockSize>, featureCount>;
using Flags = std::array<int, blockSize>;

Flags acceptedIn(const Block& block, const std::vector<Tests>& rules)
{
    Flags accepted{};
    for (const Tests& tests : rules) {
        Flags inside{};
        inside.fill(-1);
        for (const auto& [feature, bounds] : tests) {
            int any = 0;
            // Unrolled, this loop would no longer be vectorised.
#pragma GCC unroll 1
            for (size_t i = 0; i < blockSize; ++i) {
                const float value = block[feature][i];
                inside[i] &= -static_cast<int>(value >= bounds.from) & -static_cast<int>(value < bounds.below);
                any |= inside[i];
            }
            if (any == 0)
                break;
        }
        for (size_t i = 0; i < blockSize; ++i)
            accepted[i] |= inside[i];
    }
    return accepted;
}

cv::Mat1b classifyTile(const FeatureTile& planes, const std::vector<Tests>& rules)
{
    cv::Mat1b veins(planes.front().size());
    Block block{};
    for (size_t start = 0, total = veins.total(); start < total; start += blockSize) {
        const size_t count = std::min(blockSize, total - start);
        for (size_t feature = 0; feature < featureCount; ++feature)
            std::copy_n(planes[feature][0] + start, count, block[feature].begin());
        std::copy_n(acceptedIn(block, rules).begin(), count, veins[0] + start);
    }
    return veins;
}

/// Leaves' boxes overlap, so each thread writes its own leaf's pixels and no others.
void copyLeafPixels(const cv::Mat1b& from, const LeafTile& tile, cv::Mat1b& image)
{
    const cv::Mat1b mask = tile.mask();
    for (int y = 0; y < mask.rows; ++y) {
        const uchar* inLeaf = mask[y];
        const uchar* source = from[y];
        uchar* target = image[tile.area.y + y] + tile.area.x;
        for (int x = 0, width = mask.cols; x < width; ++x)
            if (inLeaf[x] != 0)
                target[x] = source[x];
    }
}

/// The 1st and 99th percentiles of a feature, from tiles spread over the leaves.
std::pair<float, float> usualRange(const Scan& scan, const std::vector<LeafTile>& tiles, size_t feature)
{
    std::vector<float> values;
    for (size_t i = 0; i < tiles.size(); i += tiles.size() / 64 + 1) {
        const cv::Mat1f plane = featuresOf(scan, tiles[i].area, tiles[i].laminaMean)[feature];
        std::vector<cv::Point> pixels;
        cv::findNonZero(tiles[i].mask(), pixels);
        for (size_t p = 0; p < pixels.size(); p += 7)
            values.push_back(plane(pixels[p]));
    }
    std::ranges::sort(values);
    return {values[values.size() / 100], values[values.size() * 99 / 100]};
}

} // namespace

cv::Mat1b classify(const Scan& scan, const LeafMap& leaves, const RuleSet& rules, const JobContext& job)
{
    std::vector<Tests> tests(rules.rules.size());
    std::ranges::transform(rules.rules, tests.begin(), [&](const Rule& rule) { return testsOf(rules, rule); });
    cv::Mat1b veins(scan.size(), 0);
    const std::vector<LeafTile> tiles = leafTilesOf(scan, leaves);
    parallelFor(tiles.size(), job, [&](size_t i) {
        copyLeafPixels(classifyTile(featuresOf(scan, tiles[i].area, tiles[i].laminaMean), tests), tiles[i], veins);
    });
    return veins;
}

cv::Mat1b featurePicture(const Scan& scan, const LeafMap& leaves, size_t feature, const JobContext& job)
{
    cv::Mat1b picture(scan.size(), 0);
    const std::vector<LeafTile> tiles = leafTilesOf(scan, leaves);
    if (tiles.empty())
        return picture;
    const std::pair<float, float> range = usualRange(scan, tiles, feature);
    const double gain = 255 / std::max(range.second - range.first, 1.F);
    parallelFor(tiles.size(), job, [&](size_t i) {
        cv::Mat1b levels;
        featuresOf(scan, tiles[i].area, tiles[i].laminaMean)[feature].convertTo(levels, CV_8U, gain,
                                                                                -range.first * gain);
        copyLeafPixels(levels, tiles[i], picture);
    });
    return picture;
}

} // namespace nervure
