#include "core/methods/rules/published_classifier.h"

#include "core/methods/rules/rule_kernel.h"

#include <algorithm>

namespace nervure {
namespace {

std::vector<FeatureTest> testsOf(const RuleSet& set, const Rule& rule)
{
    std::vector<FeatureTest> tests;
    for (size_t feature = 0; feature < featureCount; ++feature)
        if (rule.bounds[feature] != RankBounds{})
            tests.push_back({feature, set.valueBounds(rule, feature)});
    return tests;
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

PublishedClassifier::PublishedClassifier(RuleSet set) : m_set(std::move(set)), m_key(Key().with("published"))
{
    for (const std::vector<float>& quantiles : m_set.ranks.quantiles)
        for (const float value : quantiles)
            m_key.add(value);
    for (const Rule& rule : m_set.rules)
        for (const RankBounds& bounds : rule.bounds)
            m_key = m_key.with("bounds", bounds.low, bounds.high);
}

int PublishedClassifier::ruleCount() const
{
    return static_cast<int>(m_set.rules.size());
}

std::shared_ptr<const PixelClassifier> PublishedClassifier::withOnlyRule(size_t rule) const
{
    return std::make_shared<const PublishedClassifier>(RuleSet{m_set.ranks, {m_set.rules.at(rule)}});
}

Probability PublishedClassifier::predict(const Scan& scan, const LeafMap& leaves, const PredictionOptions& /*options*/,
                                         const JobContext& job) const
{
    std::vector<std::vector<FeatureTest>> tests(m_set.rules.size());
    std::ranges::transform(m_set.rules, tests.begin(), [&](const Rule& rule) { return testsOf(m_set, rule); });
    cv::Mat1b veins(scan.size(), 0);
    const std::vector<LeafTile> tiles = leafTilesOf(scan, leaves);
    parallelFor(tiles.size(), job, [&](size_t i) {
        copyLeafPixels(pixelsInAnyBox(featuresOf(scan, tiles[i].area, tiles[i].laminaMean), tests), tiles[i], veins);
    });
    return {veins};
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
