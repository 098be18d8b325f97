#include "core/image/masks.h"
#include "core/learning/resampling.h"
#include "core/methods/vein_net/working_zoom.h"
#include "core/synthetic/leaf_study.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

TEST(Automatic, FindsLightAndDarkVeinsInColourAndGrey)
{
    const SyntheticLeaf leaf = smallLeaf(4, {.height = 900});
    const LeafMap leaves = findLeaves(scanOf(leaf.pixels), {}, {});
    for (const cv::Mat& pixels : {cv::Mat(leaf.pixels), cv::Mat(~leaf.pixels), cv::Mat(greyOf(leaf.pixels))}) {
        const cv::Mat1b veins = findVeins(scanOf(pixels), leaves, {}).found.veins;
        EXPECT_GT(shareOf(veins, leaf.majorVeins), paperTruePositiveRate);
        EXPECT_LT(shareOf(veins, leaf.lamina & ~dilated(leaf.veins, 3)), paperFalsePositiveRate);
    }
}

TEST(Automatic, CopesWithBlankAndTinyLeaves)
{
    for (const cv::Size size : {cv::Size(1, 1), {3, 200}, {90, 70}})
        for (const int level : {0, 255})
            EXPECT_EQ(cv::countNonZero(findVeins(scanOf(cv::Mat1b(size, level)), LeafMap::wholeFrame(size), {}).veins),
                      0);
}

/// Dark bars that cross on grainy tissue, and the bars alone.
std::pair<Scan, cv::Mat1b> barsOf(double width, int side)
{
    const double pitch = std::max(24.0, 5 * width);
    cv::Mat1f cover(side, side);
    cover.forEach([&](float& share, const int* at) {
        const auto barAt = [&](double across) {
            return std::clamp(width / 2 + 0.5 - std::abs(std::remainder(across, pitch)), 0.0, 1.0);
        };
        share = static_cast<float>(std::max(barAt(0.96 * at[0] + 0.28 * at[1]), barAt(0.96 * at[1] - 0.28 * at[0])));
    });
    cv::Mat1f grain(cover.size());
    cv::RNG(1).fill(grain, cv::RNG::NORMAL, 200, 4);
    return {scanOf(cv::Mat1b(grain - 90 * cover)), cover > 0.5};
}

TEST(Automatic, FindsVeinsFromHairThinToVeryWide)
{
    for (const double width : {1.5, 6.0, 25.0, 100.0}) {
        const auto [scan, bars] = barsOf(width, std::max(300, cvRound(12 * width)));
        const cv::Mat1b veins = findVeins(scan, LeafMap::wholeFrame(scan.size()), {}).veins;
        // The frame leaves slivers of bars, which have no middle.
        const cv::Rect inner = grown(scan.frame(), -cvCeil(width));
        EXPECT_GT(shareOf(dilated(veins, 1)(inner), bars(inner)), 1 - seedSpread) << width;
        EXPECT_LT(shareOf(veins(inner), ~dilated(bars, 2)(inner)), paperFalsePositiveRate) << width;
    }
}

TEST(WorkingZoom, IsInProportionForACopyAtAnotherSize)
{
    // Large enough that no copy meets the limit on enlarging.
    const SyntheticLeaf leaf = smallLeaf(2, {.height = 1500});
    const auto workingHeightAt = [&](double magnification) {
        cv::Mat pixels;
        cv::resize(leaf.pixels, pixels, {}, magnification, magnification, cv::INTER_LANCZOS4);
        const cv::Mat1b lamina = resampledTo(leaf.lamina, pixels.size()) > 127;
        return pixels.rows * workingZoomOf(scanOf(pixels), LeafMap::of(pixels.size(), {Region::around(lamina)}));
    };
    const double usual = workingHeightAt(1);
    for (const double magnification : {0.8, 1.4, 2.0})
        EXPECT_NEAR(workingHeightAt(magnification) / usual, 1, copySpread) << magnification;
}

TEST(WorkingZoom, AScanThatReallyIsFinerShowsMore)
{
    const SyntheticLeaf leaf = smallLeaf(2, {.height = 2400});
    const auto shareFoundIn = [&](const cv::Mat& pixels) {
        return shareOf(dilated(analyse(scanOf(pixels), {}).veins, 3), leaf.veins & ~dilated(leaf.majorVeins, 4));
    };
    const cv::Mat coarse = resampledTo(resampledTo(leaf.pixels, leaf.pixels.size() / 6), leaf.pixels.size());
    EXPECT_GT(shareFoundIn(leaf.pixels), halfwayToPerfect(shareFoundIn(coarse)));
}

TEST(LeafStudies, AreRepeatableAndMarkVeinsOnlyOnTheLamina)
{
    int withOrders = 0;
    constexpr int count = 40;
    for (int seed = 0; seed < count; ++seed) {
        const LeafStudy study = generateStudy(seed, 96);
        EXPECT_TRUE(same(study.pixels, generateStudy(seed, 96).pixels)) << seed;
        EXPECT_EQ(cv::countNonZero(study.veins & ~study.lamina), 0) << seed;
        EXPECT_EQ(cv::countNonZero(study.majorVeins > study.veins), 0) << seed;
        EXPECT_TRUE(cv::checkRange(study.logWidths)) << seed;
        withOrders += study.hasOrders ? 1 : 0;
    }
    EXPECT_GT(withOrders, 0);
    EXPECT_LT(withOrders, count);
}

} // namespace
} // namespace nervure::test
