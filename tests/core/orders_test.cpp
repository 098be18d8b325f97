#include "core/analysis/picking.h"
#include "core/analysis/presets.h"
#include "core/hierarchy/completion.h"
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

int orderAt(const MeasuredLeaf& leaf, cv::Point2d place)
{
    const int vein = veinAt(*leaf.venation, place, 1).vein;
    return vein < 0 ? 0 : leaf.venation->veins[vein].rank;
}

Centreline lineAt(const MeasuredLeaf& leaf, cv::Point2d place)
{
    return leaf.venation->veins.at(veinAt(*leaf.venation, place, 1).vein).line;
}

void erase(Phantom& leaf, cv::Point2d at, int radius)
{
    cv::circle(leaf.veins, leaf.place(at), radius, 0, cv::FILLED);
}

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
    erase(phantom, {0, 280}, cvRound(12 * zoom));
    erase(phantom, onSecondary(2, 50), cvRound(12 * zoom));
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

void expectNoMidrib(const MeasuredLeaf& leaf)
{
    EXPECT_STREQ(leaf.traits.venation.word(), "parallel or forking");
    EXPECT_STREQ(leaf.traits.midveinLength.whyEmpty(), "there is no midvein");
    EXPECT_FALSE(leaf.traits.secondaryAngle.isNumber());
}

TEST_P(Orders, InventNoMidribForParallelVeins)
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

TEST_P(Orders, InventNoMidribForForkingVeins)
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

TEST(MajorVeins, AreOrdersOneAndTwoWhole)
{
    Phantom phantom = pinnateLeaf({20});
    erase(phantom, onSecondary(2, 40), 12);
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
    erase(broken, onSecondary(3, 135), 30);
    const MeasuredLeaf leaf = broken.measured();
    const auto reaches = [&](const cv::Mat1b& evidence) {
        return std::ranges::any_of(faintStretchesOf(*leaf.venation, evidence, 40), [&](const Centreline& line) {
            return footOn(line, whole.place(onSecondary(3, 130))).distance < 3;
        });
    };
    EXPECT_TRUE(reaches(broken.veins | (whole.veins & 70)));
    EXPECT_FALSE(reaches(broken.veins));
    EXPECT_FALSE(reaches(broken.veins | 70));
}

TEST(Orders, AShortVeinBetweenTwoSecondariesIsNotOne)
{
    for (const Pose& pose : poses) {
        Phantom leaf = pinnateLeaf(pose);
        const cv::Point2d foot = onSecondary(4, 0) + cv::Point2d(0, 80);
        leaf.vein(foot, foot + 100 * bearing(50), 5);
        const MeasuredLeaf measured = leaf.measured();
        EXPECT_EQ(measured.traits.secondaries.number, 10) << pose;
        EXPECT_EQ(orderAt(measured, leaf.place(foot + 40 * bearing(50))), 3) << pose;
    }
}

TEST(Corrections, ADeletionSparesTheParentAndOutlivesAWiderMask)
{
    Phantom phantom = pinnateLeaf({25});
    const ImageEdits edits{
        .veins = {{VeinEditKind::Delete, lineAt(phantom.measured(), phantom.place(onSecondary(4, 50)))}}};
    for (int round = 0; round < 2; ++round) {
        const MeasuredLeaf leaf = phantom.measured(edits);
        EXPECT_EQ(leaf.traits.secondaries.number, 9);
        EXPECT_LT(leaf.veinRows.at(leaf.venation->midvein).gapLength.number, 5);
        for (int distance = 25; distance <= 150; distance += 25)
            EXPECT_EQ(orderAt(leaf, phantom.place(onSecondary(4, distance))), 0) << distance;
        phantom.veins = dilated(phantom.veins, 2);
    }
}

TEST(Corrections, ADeletedStretchIsNotBridged)
{
    const Phantom phantom = pinnateLeaf();
    const Centreline stretch{{phantom.place(onSecondary(4, 35)), 6}, {phantom.place(onSecondary(4, 60)), 6}};
    const ImageEdits edits{.veins = {{VeinEditKind::Delete, stretch}}};
    EXPECT_EQ(corrected(phantom.analysis(), {.majorOnly = true}, edits).veins(phantom.place(onSecondary(4, 48))), 0);
}

TEST(Corrections, AnOrderHoldsAndItsBranchesFollow)
{
    Phantom phantom = pinnateLeaf({25});
    const cv::Point2d place = phantom.place(onSecondary(4, 50));
    const ImageEdits edits{.veins = {{VeinEditKind::SetOrder, lineAt(phantom.measured(), place), 3}}};
    phantom.veins = dilated(phantom.veins, 1);
    const MeasuredLeaf leaf = phantom.measured(edits);
    EXPECT_EQ(orderAt(leaf, place), 3);
    EXPECT_EQ(orderAt(leaf, phantom.place(onSecondary(4, 90) + 30 * bearing(-40))), 4);
    EXPECT_EQ(leaf.traits.secondaries.number, 9);
}

TEST(Corrections, AMovedBaseCutsThePetioleThereAndGivesAFrameOrders)
{
    Phantom phantom = pinnateLeaf();
    const auto baseAt = [&](double y) {
        return ImageEdits{.veins = {{VeinEditKind::MoveBase, {{phantom.place({0, y})}}}}};
    };
    const LeafTraits lower = phantom.measured(baseAt(-450)).traits;
    // The cut and the tip are each found to a pixel of a copy of the leaf, which is shrunk by under a third.
    EXPECT_NEAR(lower.petioleLength.number, 70, 2 * 1.5);
    EXPECT_NEAR(lower.bladeLength.number, 850, 2 * 1.5);
    phantom.lamina = 0;
    EXPECT_STREQ(phantom.measured().traits.venation.word(), "no base");
    EXPECT_EQ(orderAt(phantom.measured(baseAt(-500)), phantom.place({0, 0})), 1);
}

TEST(Corrections, ATraceFollowsAFaintCurveAndJoinsBothVeins)
{
    Phantom known(300);
    for (const double x : {-100, 100})
        known.vein({x, -140}, {x, 140}, 5);
    known.vein({-100, -60}, {100, -60}, 5);
    Phantom missing(300);
    const auto onCurve = [](double x) { return cv::Point2d(x, 45 * std::cos(x * CV_PI / 200)); };
    for (int x = -100; x < 100; x += 4)
        missing.vein(onCurve(x), onCurve(x + 4), 5);
    cv::Mat1b noise(known.veins.size());
    cv::RNG(1).fill(noise, cv::RNG::NORMAL, 100, 4);
    const cv::Mat1b light = noise + (known.veins & 80) + (missing.veins & ~known.veins & 15);
    for (const cv::Mat1b& pixels : {light, cv::Mat1b(~light)}) {
        const Analysis analysis = known.analysis();
        const VeinEdit edit =
            tracedBetween({known.place({-95, 0}), known.place({95, 0})}, 6, {pixels}, analysis, measure(analysis));
        for (int x = -80; x <= 80; x += 20)
            EXPECT_LT(footOn(edit.line, known.place(onCurve(x))).distance, 3) << x;
        EXPECT_EQ(known.measured({.veins = {edit}}).traits.loops.number, 1);
    }
}

} // namespace
} // namespace nervure::test
