#include "core/analysis/picking.h"
#include "core/image/masks.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

TEST(Corrections, ADeletionSparesTheParentAndOutlivesAWiderMask)
{
    Phantom phantom = pinnateLeaf({25});
    const ImageEdits edits{
        .veins = {{VeinEditKind::Delete, veinOf(phantom.measured(), phantom.place(onSecondary(4, 50))).line}}};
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
    const ImageEdits edits{.veins = {{VeinEditKind::SetOrder, veinOf(phantom.measured(), place).line, 3}}};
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

TEST(Corrections, ATraceGoesRoundASinus)
{
    Phantom leaf(400);
    for (const double x : {-120, 120})
        leaf.lobe({0, -20}, {x, 60}, 50);
    leaf.vein({0, -40}, {0, -25}, 5);
    const Analysis analysis = leaf.analysis();
    const cv::Mat1b pixels = 240 - (leaf.lamina & 140);
    const VeinEdit edit =
        tracedBetween({leaf.place({-120, 60}), leaf.place({120, 60})}, 6, {pixels}, analysis, measure(analysis));
    // Smoothing cuts the corner by a little.
    const cv::Mat1b near = dilated(leaf.lamina, 3);
    for (const VeinPoint& point : edit.line)
        EXPECT_NE(near(point.at), 0) << point.at;
}

/// The midrib forks at two thirds of the way, into arms that are nearly alike.
Phantom forkedLeaf()
{
    Phantom leaf(1100, {20});
    leaf.ellipticBlade(300, 400);
    leaf.petiole({0, -513}, {0, -395}, 14);
    leaf.vein({0, -400}, {0, 100}, 14, 8);
    leaf.vein({0, 100}, {-40, 390}, 8, 4);
    leaf.vein({0, 100}, {130, 350}, 8, 4);
    for (int index = 0; index < 6; ++index)
        leaf.vein(onSecondary(index, 0), onSecondary(index, 290), 6);
    return leaf;
}

TEST(Corrections, EachWayOfNamingTheMidveinMovesItAndLeavesOne)
{
    const Phantom phantom = forkedLeaf();
    const cv::Point2d left = phantom.place({-20, 245});
    const cv::Point2d right = phantom.place({65, 225});
    const MeasuredLeaf before = phantom.measured();
    ASSERT_EQ(veinOf(before, left).kind, VeinKind::Midvein);
    for (const VeinEdit& edit : std::vector<VeinEdit>{{VeinEditKind::MarkTip, {{phantom.place({130, 350})}}},
                                                      {VeinEditKind::MarkMidvein, veinOf(before, right).line},
                                                      {VeinEditKind::SetOrder, veinOf(before, right).line, 1},
                                                      {VeinEditKind::SetOrder, veinOf(before, left).line, 2}}) {
        SCOPED_TRACE(testing::Message() << static_cast<int>(edit.kind) << " order " << edit.order);
        const MeasuredLeaf leaf = phantom.measured({.veins = {edit}});
        EXPECT_EQ(veinOf(leaf, right).kind, VeinKind::Midvein);
        EXPECT_EQ(veinOf(leaf, phantom.place({0, -350})).kind, VeinKind::Midvein);
        EXPECT_EQ(orderAt(leaf, left), 2);
        EXPECT_EQ(leaf.traits.primaries.number, 1);
        EXPECT_EQ(leaf.traits.secondaries.number, 7);
    }
}

TEST(Corrections, AMarkedTipSettlesWhichEndIsTheBase)
{
    Phantom phantom(900);
    phantom.ellipticBlade(220, 400);
    phantom.vein({0, -400}, {0, 400}, 10);
    for (int index = -4; index <= 4; ++index)
        phantom.vein({0, 70.0 * index}, {index % 2 == 0 ? 150.0 : -150.0, 70.0 * index}, 6);
    for (const int end : {-1, 1}) {
        const MeasuredLeaf leaf =
            phantom.measured({.veins = {{VeinEditKind::MarkTip, {{phantom.place({0, end * 398.0})}}}}});
        EXPECT_LT(cv::norm(cv::Point2d(*leaf.venation->base) - phantom.place({0, -end * 400.0})), 10) << end;
        EXPECT_EQ(leaf.traits.secondaries.number, 9) << end;
    }
}

TEST(Corrections, AFarOneLeavesTheMidveinAndTheOtherSideAlone)
{
    // A wide vein runs round the margin, but for a gap.
    Phantom phantom = pinnateLeaf({25});
    const auto onRim = [](double degrees) { return cv::Point2d(195 * bearing(degrees).x, 375 * bearing(degrees).y); };
    for (int degrees = 5; degrees < 180; degrees += 5)
        if (degrees != 90)
            phantom.vein(onRim(degrees), onRim(degrees + 5), 12);
    const auto outcomeOf = [&](const ImageEdits& edits) {
        const MeasuredLeaf leaf = phantom.measured(edits);
        const WholeVein& midvein = leaf.venation->veins.at(leaf.venation->midvein);
        std::vector outcome{midvein.line.front().at, midvein.line.back().at};
        for (int index = 1; index < 10; index += 2)
            outcome.push_back(veinOf(leaf, phantom.place(onSecondary(index, 50))).line.back().at);
        EXPECT_EQ(veinOf(leaf, phantom.place({0, 0})).kind, VeinKind::Midvein);
        return outcome;
    };
    const Centreline secondary = veinOf(phantom.measured(), phantom.place(onSecondary(4, 50))).line;
    const auto before = outcomeOf({});
    EXPECT_EQ(
        outcomeOf({.veins = {{VeinEditKind::Trace, {{phantom.place(onRim(90)), 12}, {phantom.place(onRim(95)), 12}}}}}),
        before);
    EXPECT_EQ(outcomeOf({.veins = {{VeinEditKind::Delete, secondary}}}), before);
    EXPECT_EQ(outcomeOf({.veins = {{VeinEditKind::SetOrder, secondary, 3}}}), before);
}

TEST(Corrections, ASecondaryBecomesAnIntersecondaryAndBack)
{
    const Phantom phantom = pinnateLeaf({25});
    const Centreline line = veinOf(phantom.measured(), phantom.place(onSecondary(4, 50))).line;
    ImageEdits edits{.veins = {{VeinEditKind::MarkIntersecondary, line, 2}}};
    const auto counts = [&] {
        const LeafTraits traits = phantom.measured(edits).traits;
        return std::pair(traits.secondaries.number, traits.intersecondaries.number);
    };
    EXPECT_THAT(counts(), testing::Pair(9, 1));
    edits.veins.push_back({VeinEditKind::SetOrder, line, 2});
    EXPECT_THAT(counts(), testing::Pair(10, 0));
}

} // namespace
} // namespace nervure::test
