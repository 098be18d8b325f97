
#include "core/analysis/presets.h"
#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

// Unless it says otherwise, a limit follows from this: a vein's ends are each placed to within its radius there.

class Orders : public testing::TestWithParam<Pose> {};
INSTANTIATE_TEST_SUITE_P(InAnyPose, Orders, testing::ValuesIn(poses));

TEST_P(Orders, FindTheBaseOfABladeWithNoPetiole)
{
    const Phantom phantom = pinnateLeaf(GetParam(), false);
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_LT(cv::norm(cv::Point2d(leaf.venation->base.value()) - phantom.place({0, -400})),
              14 / 2.0 * GetParam().zoom);
    EXPECT_FALSE(leaf.traits.petioleLength.isNumber());
    EXPECT_EQ(leaf.traits.secondaries.number, 10);
}

TEST_P(Orders, PutNoBaseInTheMiddleOfALongBlade)
{
    // The midrib fades out after the middle, where two creases as wide as it is meet it.
    Phantom leaf(1000, GetParam());
    leaf.ellipticBlade(130, 450);
    leaf.vein({0, -440}, {0, 150}, 9, 7);
    leaf.vein({0, 0}, {110, -60}, 9);
    leaf.vein({0, 0}, {-115, 10}, 9);
    const MeasuredLeaf measured = leaf.measured();
    // The midrib stops 10 short of the margin, and either place will do.
    EXPECT_LT(cv::norm(cv::Point2d(*measured.venation->base) - leaf.place({0, -450})),
              (10 + 9 / 2.0) * GetParam().zoom);
    EXPECT_NEAR(measured.traits.midveinLength.number / GetParam().zoom, 590 + 5, 5 + (9 + 7) / 2.0);
}

TEST_P(Orders, CarryVeinsOverGapsWithoutCountingThem)
{
    Phantom phantom = pinnateLeaf(GetParam());
    const double zoom = GetParam().zoom;
    const double before = phantom.measured().traits.veinLength.number;
    phantom.erase({0, 280}, 12);
    phantom.erase(onSecondary(2, 50), 12);
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_EQ(leaf.traits.secondaries.number, 10);
    EXPECT_NEAR(leaf.traits.midveinLength.number / zoom, 770, (14 + 4) / 2.0);
    // A centreline ends up to a width inside its tip.
    EXPECT_NEAR(leaf.veinRows.at(leaf.venation->midvein).gapLength.number / zoom, 24 + 5, 5);
    double gaps = 0;
    for (const VeinTraits& vein : leaf.veinRows)
        gaps += vein.order.number <= 2 ? vein.gapLength.number : 0;
    EXPECT_NEAR(leaf.traits.veinLength.number + gaps, before, 0.005 * before);
}

TEST_P(Orders, GiveAPalmateLeafItsPrimaries)
{
    Phantom phantom(760, GetParam());
    phantom.ellipticBlade(330, 330);
    const cv::Point2d base(0, -200);
    for (const auto& [degrees, length] : {std::pair(0, 510), {42, 430}, {-42, 430}, {85, 270}, {-85, 270}}) {
        phantom.vein(base, base + length * bearing(degrees), 11, 4);
        for (const int side : {-1, 1}) {
            const cv::Point2d root = base + length * (0.6 + 0.05 * side) * bearing(degrees);
            phantom.vein(root, root + 0.25 * length * bearing(degrees + 35 * side), 4);
        }
    }
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_STREQ(leaf.traits.venation.word(), "palmate");
    EXPECT_EQ(leaf.traits.primaries.number, 5);
    EXPECT_NEAR(leaf.traits.midveinLength.number / GetParam().zoom, 510, (11 + 4) / 2.0);
    EXPECT_EQ(leaf.traits.secondaries.number, 2);
    EXPECT_EQ(std::ranges::count(leaf.venation->veins, 2, &WholeVein::rank), 10);
}

/// Along the midrib, and then on each secondary.
std::vector<int> ordersOf(const Phantom& phantom, const MeasuredLeaf& leaf)
{
    std::vector<int> orders;
    for (const double y : {-380, -110, 140, 350})
        orders.push_back(orderAt(leaf, phantom.place({0, y})));
    for (int index = 0; index < 10; ++index)
        for (const double distance : {75, 115})
            orders.push_back(orderAt(leaf, phantom.place(onSecondary(index, distance))));
    return orders;
}

void expectTheDrawnOrders(const Phantom& phantom, const MeasuredLeaf& leaf)
{
    std::vector drawn(24, 2);
    std::fill_n(drawn.begin(), 4, 1);
    EXPECT_EQ(ordersOf(phantom, leaf), drawn);
    EXPECT_EQ(leaf.traits.primaries.number, 1);
    EXPECT_EQ(leaf.traits.secondaries.number, 10);
    EXPECT_EQ(leaf.traits.intersecondaries.number, 0);
}

TEST_P(Orders, AreThoseDrawn)
{
    const Phantom phantom = pinnateLeaf(GetParam());
    const MeasuredLeaf leaf = phantom.measured();
    expectTheDrawnOrders(phantom, leaf);
    EXPECT_GT(leaf.traits.orderConfidence.number, Confidence::least);
}

TEST_P(Orders, OutliveAGapInTheMidveinJustAboveAWideSecondary)
{
    Phantom phantom = pinnateLeaf(GetParam());
    phantom.vein(onSecondary(5, 0), onSecondary(5, 150), 10);
    phantom.erase({0, 2}, 22);
    expectTheDrawnOrders(phantom, phantom.measured());
}

TEST_P(Orders, PassOverACreaseAcrossTheMidvein)
{
    for (const double degrees : {90, 115}) {
        Phantom phantom = pinnateLeaf(GetParam());
        const cv::Point2d crossing(0, -48);
        phantom.vein(crossing - 190 * bearing(degrees), crossing + 190 * bearing(degrees), 10);
        const MeasuredLeaf leaf = phantom.measured();
        expectTheDrawnOrders(phantom, leaf);
        for (const double distance : {-175, 175})
            EXPECT_GT(orderAt(leaf, phantom.place(crossing + distance * bearing(degrees))), 2) << degrees;
    }
}

TEST_P(Orders, StartAPeltateLeafAtItsHub)
{
    Phantom phantom(760, GetParam());
    phantom.ellipticBlade(280, 340);
    const cv::Point2d hub(0, -120);
    phantom.vein(hub, {0, 335}, 12, 4);
    for (const auto& [degrees, length] : {std::pair(40, 350), {85, 260}, {135, 220}})
        for (const int side : {-1, 1})
            phantom.vein(hub, hub + length * bearing(side * degrees), 9, 4);
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_LT(cv::norm(cv::Point2d(*leaf.venation->base) - phantom.place(hub)), 12 * GetParam().zoom);
    EXPECT_STREQ(leaf.traits.venation.word(), "palmate");
    EXPECT_EQ(veinOf(leaf, phantom.place({0, 200})).kind, VeinKind::Midvein);
    EXPECT_FALSE(leaf.traits.baseAngle.isNumber());
}

TEST_P(Orders, TakeAPetioleThatLiesOverTheBladeForNoVein)
{
    Phantom phantom(1000, GetParam());
    phantom.ellipticBlade(280, 320);
    const cv::Point2d hub(0, -120);
    phantom.petiole({0, -470}, hub, 14);
    phantom.vein(hub, {0, 315}, 11, 4);
    for (const auto& [degrees, length] : {std::pair(40, 340), {85, 260}, {130, 215}})
        for (const int side : {-1, 1})
            phantom.vein(hub, hub + length * bearing(side * degrees), 9, 4);
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_EQ(orderAt(leaf, phantom.place({0, -250})), 0);
    // The hub is found to within the width of the knot there.
    EXPECT_NEAR(leaf.traits.petioleLength.number / GetParam().zoom, 357, 14);
}

TEST(Petiole, ACrumbBeyondItsEndIsNoPartOfTheBlade)
{
    Phantom phantom = pinnateLeaf({20});
    const double whole = phantom.measured().traits.bladeLength.number;
    phantom.lobe({0, -532}, {0, -538}, 10);
    EXPECT_NEAR(phantom.measured().traits.bladeLength.number, whole, 2);
}

TEST(Confidence, IsLowAndSaysWhyWhenOneSideHasNoSecondaries)
{
    Phantom phantom(900);
    phantom.ellipticBlade(220, 400);
    phantom.vein({0, -400}, {0, 390}, 14, 4);
    for (int index = 0; index < 10; index += 2)
        phantom.vein(onSecondary(index, 0), onSecondary(index, 220), 6);
    const LeafTraits traits = phantom.measured().traits;
    EXPECT_LT(traits.orderConfidence.number, Confidence::least);
    EXPECT_THAT(traits.warnings, testing::Contains(testing::StartsWith("One side has far fewer")));
}

TEST(MajorVeins, AreOrdersOneAndTwoWhole)
{
    Phantom phantom = pinnateLeaf({20});
    phantom.erase(onSecondary(2, 40), 12);
    const Settings settings = withPreset({}, Preset::MajorVeins);
    const cv::Mat1b veins = corrected(phantom.analysis(), settings, {}).veins;
    EXPECT_EQ(PieceMap(veins).list.size(), 1);
    const LeafTraits traits = phantom.measured({}, settings).traits;
    EXPECT_NEAR(traits.veinLength.number, 770 + 1500, (14 + 4) / 2.0 + 6 * std::sqrt(10));
    EXPECT_FALSE(traits.lengthOrder3.isNumber());
    EXPECT_EQ(traits.junctions.number, 10);
    EXPECT_EQ(traits.freeEndings.number, 11);
}

TEST(MajorVeins, OfASyntheticScanAreFoundWithNoLabels)
{
    const SyntheticLeaf leaf = generateLeaf(2);
    const Analysis analysis = analyse(scanOf(leaf.pixels), {withPreset({}, Preset::MajorVeins)});
    const cv::Mat1b truth = leaf.majorVeins & analysis.venations.at(0)->blade.within({{}, leaf.veins.size()});
    EXPECT_GT(cv::countNonZero(truth & dilated(analysis.veins, 2)), 0.9 * cv::countNonZero(truth));
    EXPECT_GT(cv::countNonZero(analysis.veins & dilated(truth, 4)), 0.8 * cv::countNonZero(analysis.veins));
}

TEST(Completion, FollowsFaintEvidenceAndNothingElse)
{
    const Phantom whole = pinnateLeaf();
    Phantom broken = pinnateLeaf();
    broken.erase(onSecondary(3, 135), 30);
    broken.erase({0, 280}, 15);
    const auto completedBy = [&](const cv::Mat1b& probability) {
        Analysis analysis = broken.analysis();
        analysis.found.probability.levels = probability;
        analysis.found.faintLevel = 20;
        analysis.found.mainVeins = {probability(analysis.leaves.leaves.at(0).region.box) / 2};
        const cv::Mat1b veins = dilated(corrected(analysis, {}, {}).veins, 2);
        return std::array{veins(whole.place(onSecondary(3, 130))) != 0, veins(whole.place({0, 280})) != 0};
    };
    EXPECT_THAT(completedBy(broken.veins | (whole.veins & 100) | 1), testing::Each(true));
    EXPECT_THAT(completedBy(broken.veins | 1), testing::Each(false));
    EXPECT_THAT(completedBy(broken.veins | 100), testing::Each(false));
}

} // namespace
} // namespace nervure::test
