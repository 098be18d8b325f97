#include "core/base/random.h"
#include "core/methods/rules/published_classifier.h"
#include "tests/support/fixtures.h"

#include <rapidcheck/gtest.h>

namespace nervure::test {
namespace {

const cv::Point centre(20, 20);

template <class LevelAt>
Scan drawn(const LevelAt& levelAt)
{
    cv::Mat1b grey(41, 41);
    for (int y = 0; y < grey.rows; ++y)
        for (int x = 0; x < grey.cols; ++x)
            grey(y, x) = cv::saturate_cast<uchar>(levelAt(x - centre.x, y - centre.y));
    return scanOf(grey);
}

FeatureVector featuresAt(const Scan& scan, cv::Point pixel, float laminaMean = 0)
{
    const FeatureTile planes = featuresOf(scan, {pixel, cv::Size(1, 1)}, laminaMean);
    FeatureVector features{};
    std::ranges::transform(planes, features.begin(), [](const cv::Mat1f& plane) { return plane(0, 0); });
    return features;
}

Scan noiseScan(uint64_t seed, cv::Size size)
{
    Random random{seed};
    cv::Mat1b grey(size);
    std::ranges::generate(grey, [&] { return static_cast<uchar>(random.below(256)); });
    return scanOf(grey);
}

// A vein 3 px wide at 200, between 40 on its left and 60 on its right, all brightening by 1 a row.
TEST(Features, AllNineOnAnUprightVein)
{
    const Scan scan = drawn([](int x, int y) { return (x < -1 ? 40 : x > 1 ? 60 : 200) + y; });
    const float localMean = (2 * 40 + 3 * 200 + 2 * 60) / 7.F;
    EXPECT_THAT(
        featuresAt(scan, centre, 75),
        testing::Pointwise(testing::FloatNear(1e-4F), FeatureVector{200,             // grey
                                                                    1,               // gradient: only the brightening
                                                                    localMean,       //
                                                                    200 - localMean, //
                                                                    200 - 75,        // above the lamina
                                                                    60 - 40,         // across
                                                                    205 - 195,       // along
                                                                    200 - (40 + 60) / 2.F, 200 - (195 + 205) / 2.F}));
}

TEST(Features, GradientIsInGreyLevelsPerPixel)
{
    EXPECT_FLOAT_EQ(featuresAt(drawn([](int x, int y) { return 128 + 3 * x + 4 * y; }), centre)[1], 5);
}

TEST(Features, AboveAlongSeesABreakInTheVein)
{
    const Scan scan = drawn([](int x, int y) { return std::abs(x) > 1 ? 50 : y == 5 ? 120 : y == -5 ? 160 : 200; });
    const FeatureVector features = featuresAt(scan, centre);
    EXPECT_EQ(features[6], 160 - 120);
    EXPECT_EQ(features[8], 200 - (160 + 120) / 2);
}

// A plain mean of gradients would cancel on such a line, and a mixed-up axis would swap across and along.
TEST(Features, DirectionFollowsAVeinAtEveryAngle)
{
    for (int degrees = 0; degrees < 180; degrees += 7) {
        const double angle = degrees * CV_PI / 180;
        const FeatureVector features = featuresAt(
            drawn([&](int x, int y) {
                return 50 + 150 * std::clamp(2.5 - std::abs(x * std::cos(angle) + y * std::sin(angle)), 0.0, 1.0);
            }),
            centre);
        EXPECT_THAT(std::vector(features.begin() + 5, features.end()), testing::ElementsAre(0, 0, 150, 0)) << degrees;
    }
}

TEST(Features, EachLeafHasItsOwnMean)
{
    cv::Mat1b grey(10, 20, 60);
    grey.colRange(10, 20) = 180;
    const cv::Mat1b square(10, 10, 255);
    const LeafMap leaves = LeafMap::of(grey.size(), {{{0, 0, 10, 10}, square}, {{10, 0, 10, 10}, square}});
    const std::vector<LeafTile> tiles = leafTilesOf(scanOf(grey), leaves);
    ASSERT_EQ(tiles.size(), 2);
    EXPECT_EQ(tiles[0].laminaMean, 60);
    EXPECT_EQ(tiles[1].laminaMean, 180);
}

RC_GTEST_PROP(Features, DoNotDependOnTheTile, (uint64_t seed))
{
    const Scan scan = noiseScan(seed, {*rc::gen::inRange(1, 50), *rc::gen::inRange(1, 50)});
    const cv::Point pixel{*rc::gen::inRange(0, scan.size().width), *rc::gen::inRange(0, scan.size().height)};
    const FeatureTile whole = featuresOf(scan, scan.frame(), 0);
    const FeatureVector alone = featuresAt(scan, pixel);
    for (size_t feature = 0; feature < featureCount; ++feature)
        RC_ASSERT(whole[feature](pixel) == alone[feature]);
}

RC_GTEST_PROP(Classifier, AgreesWithTheRulesPixelByPixel, (uint64_t seed))
{
    const Scan scan = noiseScan(seed, {*rc::gen::inRange(2, 140), 5});
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    const FeatureTile planes = featuresOf(scan, scan.frame(), meanGreyOf(scan, leaves.leaves[0].region));
    std::vector<Sample> samples(scan.pixels.total());
    for (size_t i = 0; i < samples.size(); ++i) {
        samples[i].vein = i % 3 == 0;
        std::ranges::transform(planes, samples[i].features.begin(),
                               [&](const cv::Mat1f& plane) { return plane[0][i]; });
    }
    Random random{seed, 1};
    RuleSet set{RankMap::of(samples, 0.2), std::vector<Rule>(4)};
    for (Rule& rule : set.rules)
        for (RankBounds& bounds : rule.bounds)
            if (random.chance(0.4))
                bounds = {static_cast<int>(random.below(400)), 999 - static_cast<int>(random.below(400))};

    const cv::Mat1b veins = PublishedClassifier(set).predict(scan, leaves, {}, {}).levels;
    for (size_t i = 0; i < samples.size(); ++i)
        RC_ASSERT(veins[0][i] == (set.accepts(samples[i].features) ? 255 : 0));
}

} // namespace
} // namespace nervure::test
