#include "core/analysis/analyse.h"
#include "core/hierarchy/order_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

class Parallel : public testing::TestWithParam<Pose> {};
INSTANTIATE_TEST_SUITE_P(InAnyPose, Parallel, testing::ValuesIn(poses));

void expectNoMidrib(const MeasuredLeaf& leaf)
{
    EXPECT_STREQ(leaf.traits.venation.word(), "parallel or forking");
    EXPECT_STREQ(leaf.traits.midveinLength.whyEmpty(), "there is no midvein");
    EXPECT_FALSE(leaf.traits.secondaryAngle.isNumber());
}

TEST_P(Parallel, InventNoMidribForParallelVeins)
{
    Phantom phantom(860, GetParam());
    phantom.ellipticBlade(130, 400);
    const auto on = [](int vein, double y) { return cv::Point2d(28 * vein * (1 - y * y / (400 * 400)), y); };
    for (int vein = -4; vein <= 4; ++vein) {
        for (int y = -390; y < 390; y += 10)
            phantom.vein(on(vein, y), on(vein, y + 10), 4);
        if (vein < 4)
            phantom.vein(on(vein, 40 * vein), on(vein + 1, 40 * vein), 2.5);
    }
    const MeasuredLeaf leaf = phantom.measured();
    expectNoMidrib(leaf);
    for (int vein = -4; vein <= 4; ++vein)
        EXPECT_EQ(orderAt(leaf, phantom.place(on(vein, 15))), 1) << vein;
    EXPECT_EQ(orderAt(leaf, phantom.place({14, 0})), 2);
}

TEST_P(Parallel, InventNoMidribForForkingVeins)
{
    Phantom phantom(760, GetParam());
    phantom.ellipticBlade(300, 250);
    phantom.petiole({0, -360}, {0, -245}, 9);
    const cv::Point2d base(0, -250);
    const std::function<void(cv::Point2d, double, double, double)> fork = [&](cv::Point2d from, double degrees,
                                                                              double spread, double reach) {
        const cv::Point2d to = base + reach * bearing(degrees);
        phantom.vein(from, to, 4);
        for (const int side : {-1, 1})
            if (reach < 400)
                fork(to, degrees + side * spread, spread / 2, reach + 130);
    };
    for (const double degrees : {-45, -15, 15, 45})
        fork(base, degrees, 7.5, 100);
    const MeasuredLeaf leaf = phantom.measured();
    expectNoMidrib(leaf);
    EXPECT_GT(leaf.traits.lengthOrder1.number, 0.9 * leaf.traits.veinLength.number);
}

constexpr double spacing = 40;

/// Every fifth long vein is half as wide again. Each strip has a cross vein every 200.
Phantom grass(const Pose& pose, double width, bool paleCores = false)
{
    Phantom leaf(700, pose);
    for (int vein = -13; vein <= 13; ++vein) {
        const double x = spacing * vein;
        const double own = vein % 5 == 0 ? 1.5 * width : width;
        if (paleCores && vein % 5 == 0)
            for (const int side : {-1, 1})
                leaf.vein({x + side * own * 0.31, -520}, {x + side * own * 0.31, 520}, own * 0.38);
        else
            leaf.vein({x, -520}, {x, 520}, own);
        for (int y = -500 + (vein + 13) * 77 % 200; y < 500; y += 200)
            leaf.vein({x + own * 0.3, static_cast<double>(y)}, {x + spacing - width * 0.4, static_cast<double>(y)}, 4);
    }
    return leaf;
}

void expectTheDrawnGrass(const LeafTraits& traits, double zoom, double width)
{
    EXPECT_STREQ(traits.venation.word(), "parallel or forking");
    // A centreline is placed to within a pixel.
    EXPECT_NEAR(traits.interveinalDistance.number / zoom, spacing, 1);

    EXPECT_DOUBLE_EQ(traits.longVeinDensity.number, 1 / traits.interveinalDistance.number);
    // So is each edge of a vein.
    EXPECT_NEAR(traits.smallVeinWidth.number / zoom, width, 2);
    EXPECT_NEAR(traits.largeVeinWidth.number / zoom, 1.5 * width, 2);
    EXPECT_NEAR(traits.smallPerLarge.number, 4, 0.1);
    // The frame cuts a strip or a cross vein in every few.
    EXPECT_NEAR(traits.crossVeinSpacing.number / zoom, 200, 200 * 0.15);
}

TEST_P(Parallel, AMicrographHasItsSpacingSizesAndCrossVeins)
{
    const Phantom phantom = grass(GetParam(), 8);
    const MeasuredLeaf leaf = phantom.measured();
    expectTheDrawnGrass(leaf.traits, GetParam().zoom, 8);
    const auto shadeAt = [&](cv::Point2d place) {
        return veinShades().at(shadeOf(*leaf.venation, veinOf(leaf, phantom.place(place)))).name;
    };
    EXPECT_STREQ(shadeAt({0, 0}), "Large vein");
    EXPECT_STREQ(shadeAt({spacing, 0}), "Small vein");
    EXPECT_STREQ(shadeAt({spacing / 2, -99}), "Cross vein");
}

TEST_P(Parallel, AStripThatCrossesTheFrameHasItsCounts)
{
    Phantom phantom = grass(GetParam(), 8);
    phantom.lobe({0, -900}, {0, 900}, 11 * spacing);
    const LeafTraits traits = phantom.measured().traits;
    expectTheDrawnGrass(traits, GetParam().zoom, 8);
    EXPECT_EQ(traits.largeVeins.number, 3);
    EXPECT_EQ(traits.smallVeins.number, 8);
}

TEST_P(Parallel, APaleCoreDoesNotMakeTwoVeinsOfOne)
{
    expectTheDrawnGrass(grass(GetParam(), 20, true).measured().traits, GetParam().zoom, 20);
}

TEST(ParallelVeins, StainedVeinsWiderThanTheTissueAreFoundWithNoLabels)
{
    const Phantom phantom = grass({17}, 22);
    cv::Mat3b pixels(phantom.veins.size());
    cv::RNG(1).fill(pixels, cv::RNG::NORMAL, cv::Scalar(200, 150, 70), cv::Scalar::all(25));
    pixels.setTo(cv::Scalar(45, 25, 15), phantom.veins);
    cv::GaussianBlur(pixels, pixels, {}, 1.2);
    expectTheDrawnGrass(measure(analyse(scanOf(pixels), {})).at(0).traits, 1, 22);
}

TEST(ParallelVeins, ASpurThatEndsWithinAStripIsNoCrossVein)
{
    Phantom phantom = grass({17}, 8);
    const double drawn = phantom.measured().traits.crossVeins.number;
    phantom.vein({0, 0}, {spacing * 0.6, 0}, 4);
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_EQ(orderAt(leaf, phantom.place({spacing * 0.4, 0})), 3);
    EXPECT_EQ(leaf.traits.crossVeins.number, drawn);
}

TEST(ParallelVeins, TwoStoutOnesThatHappenToBeCloseStayTwo)
{
    Phantom phantom(700, {10});
    phantom.lobe({0, -900}, {0, 900}, 9 * spacing);
    for (const double place : {-4.0, -3.0, -2.0, -0.9, -0.1, 1.0, 2.0, 3.0, 4.0})
        phantom.vein({place * spacing, -520}, {place * spacing, 520}, 22);
    EXPECT_EQ(phantom.measured().traits.smallVeins.number, 9);
}

TEST(ParallelVeins, GiveWayToAMidveinThatTheUserMarks)
{
    const Phantom phantom = grass({}, 8);
    const MeasuredLeaf leaf = phantom.measured(
        {.veins = {{VeinEditKind::MarkMidvein, veinOf(phantom.measured(), phantom.place({0, 0})).line}}});
    EXPECT_EQ(veinOf(leaf, phantom.place({0, 0})).kind, VeinKind::Midvein);
}

TEST(ParallelVeins, NeitherAMeshNorAPinnateLeafIs)
{
    for (const Phantom& phantom : {honeycomb(600, 40, 5), pinnateLeaf()})
        EXPECT_STREQ(phantom.measured().traits.longVeinDensity.whyEmpty(), "the venation is not parallel");
}

} // namespace
} // namespace nervure::test
