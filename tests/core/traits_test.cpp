#include "core/analysis/image_quality.h"
#include "core/hierarchy/order_map.h"
#include "core/traits/columns.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"

namespace nervure::test {
namespace {

// Each slack is a share of the truth, and follows from what the pixels leave unknown.

/// The mean error of a boundary that is rounded to whole pixels.
constexpr double rounding = 0.25;

/// A vein's ends are each placed to within its radius. The errors of several veins are independent.
double ofLength(double length, double meanWidth, int veins = 1)
{
    return meanWidth / length / std::sqrt(veins);
}

/// A direction is read over a stretch, one end of which may be a pixel aside.
double ofAngle(double degrees, double stretch)
{
    return std::atan(1 / stretch) * 180 / CV_PI / degrees;
}

class Traits : public testing::TestWithParam<Pose> {
protected:
    /// `power` is that of length in the trait, and `slack` a share of the truth.
    static testing::AssertionResult is(const Value& value, double truth, int power, double slack)
    {
        const double measured = value.number / std::pow(GetParam().zoom, power);
        if (std::abs(measured - truth) <= slack * std::abs(truth))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << measured << " is not within " << slack << " of " << truth;
    }
};

INSTANTIATE_TEST_SUITE_P(InAnyPose, Traits, testing::ValuesIn(poses));

TEST_P(Traits, OfAPinnateLeaf)
{
    const Phantom phantom = pinnateLeaf(GetParam());
    const MeasuredLeaf leaf = phantom.measured();
    const LeafTraits& traits = leaf.traits;
    const double area = CV_PI * 220 * 400;
    const double perimeter = CV_PI * (3 * 620 - std::sqrt((3 * 220 + 400) * (220 + 3 * 400)));
    const double order1 = ofLength(770, 9);
    const double order2 = ofLength(150, 6, 10);
    const double order3 = ofLength(36, 4, 10);
    const double higher = ofLength(20, 3, 10);
    EXPECT_STREQ(traits.venation.word(), "pinnate");
    // The petiole is cut where it starts to flare, which is within a quarter of its width of the margin.
    constexpr double flare = 14 / 4.0;
    EXPECT_LT(cv::norm(cv::Point2d(traits.baseX.number, traits.baseY.number) - phantom.place({0, -400})),
              flare * GetParam().zoom);
    EXPECT_TRUE(is(traits.petioleLength, 120, 1, flare / 120));
    EXPECT_TRUE(is(traits.laminaArea, area + 120 * 14, 2, rounding * perimeter / area));
    EXPECT_TRUE(is(traits.bladeArea, area, 2, rounding * perimeter / area));
    EXPECT_TRUE(is(traits.bladePerimeter, perimeter, 1, 2 * flare / perimeter));
    EXPECT_TRUE(is(traits.bladeLength, 800, 1, flare / 800));
    EXPECT_TRUE(is(traits.bladeWidth, 440, 1, 1.0 / 440));
    EXPECT_EQ(traits.primaries.number, 1);
    EXPECT_TRUE(is(traits.midveinLength, 770, 1, order1));
    EXPECT_TRUE(is(traits.midveinWidth, 9, 1, rounding / 9));
    EXPECT_TRUE(is(traits.midveinTaper, 10 / 770.0, 0, 2 * rounding / 10));
    EXPECT_EQ(traits.secondaries.number, 10);
    EXPECT_TRUE(is(traits.secondarySpacing, 110, 1, ofLength(4 * 110, 6, 2)));
    EXPECT_TRUE(is(traits.secondaryAngle, 50, 0, ofAngle(50, 150 / 4.0) / std::sqrt(10)));
    EXPECT_TRUE(is(traits.lengthOrder1, 770, 1, order1));
    EXPECT_TRUE(is(traits.lengthOrder2, 1500, 1, order2));
    EXPECT_TRUE(is(traits.lengthOrder3, 360, 1, order3));
    EXPECT_TRUE(is(traits.lengthHigher, 200, 1, higher));
    EXPECT_TRUE(is(traits.vlaOrder1, 770 / area, -1, order1));
    EXPECT_TRUE(is(traits.vlaOrder2, 1500 / area, -1, order2));
    EXPECT_TRUE(is(traits.vlaOrder3, 360 / area, -1, order3));
    EXPECT_TRUE(is(traits.vlaHigher, 200 / area, -1, higher));
    EXPECT_EQ(traits.freeEndings.number, 31);
    EXPECT_EQ(traits.cutEndings.number, 1);
    EXPECT_EQ(traits.loops.number, 0);
    EXPECT_STREQ(traits.areoleArea.whyEmpty(), "closed areoles cover under a fifth of the area");

    const auto lowest = std::ranges::min(
        leaf.veinRows, {}, [](const VeinTraits& vein) { return vein.order.number == 2 ? vein.position.number : 1e9; });
    EXPECT_EQ(lowest.parent.number, leaf.venation->midvein + 1);
    EXPECT_STREQ(lowest.side.word(), GetParam().mirrored ? "left" : "right");
    EXPECT_TRUE(is(lowest.position, 100, 1, (flare + 6 / 2.0) / 100));
    EXPECT_TRUE(is(lowest.length, 150, 1, ofLength(150, 6)));
    EXPECT_TRUE(is(lowest.width, 6, 1, rounding / 6));
    EXPECT_LT(cv::norm(cv::Point2d(lowest.endX.number, lowest.endY.number) - phantom.place(onSecondary(0, 150))),
              3 * GetParam().zoom);
}

TEST_P(Traits, OfAHoneycombThatTheFrameCuts)
{
    constexpr double edge = 40;
    constexpr double width = 6;
    const double cell = 1.5 * std::sqrt(3) * edge * edge;
    const double across = std::sqrt(3) * edge - width;
    const double areole = std::sqrt(3) / 2 * across * across;
    const LeafTraits traits = honeycomb(900, edge, width, GetParam()).measured().traits;
    EXPECT_STREQ(traits.venation.word(), "no base");
    EXPECT_TRUE(is(traits.area, 900 * 900, 2, 0));
    // The frame may end anywhere in a row of cells.
    const double partRow = edge / 2 / 900;
    EXPECT_TRUE(is(traits.vla, 3 * edge / cell, -1, partRow));
    EXPECT_TRUE(is(traits.vlaFine, 3 * edge / cell, -1, partRow));
    EXPECT_TRUE(is(traits.veinAreaFraction, 1 - areole / cell, 0, partRow));
    EXPECT_TRUE(is(traits.meanWidth, width, 1, rounding / width));
    EXPECT_TRUE(is(traits.medianWidth, width, 1, rounding / width));
    EXPECT_TRUE(is(traits.tortuosity, 1, 0, 0.01));
    // Within a width of the frame, a junction also loses its cut vein as a spur.
    EXPECT_TRUE(is(traits.junctionDensity, 2 / cell, -2, partRow + 4 * width / 900));
    // Of three equal angles, the least and the greatest are those where both edges err.
    EXPECT_TRUE(is(traits.leastJunctionAngle, 120, 0, 2 * ofAngle(120, 6 * width)));
    EXPECT_TRUE(is(traits.greatestJunctionAngle, 120, 0, 2 * ofAngle(120, 6 * width)));
    EXPECT_TRUE(is(traits.areoleDensity, 1 / cell, -2, partRow));
    // An areole is whole if its centre is further from the frame than half its breadth.
    EXPECT_TRUE(is(traits.areoles, (900 - across) * (900 - across) / cell, 0, 2 * partRow));
    EXPECT_EQ(traits.loops.number, traits.areoles.number);
    EXPECT_GT(traits.areoles.number + traits.cutAreoles.number, 900 * 900 / cell);
    EXPECT_TRUE(is(traits.areoleArea, areole, 2, 0.01));
    EXPECT_TRUE(is(traits.areoleElongation, 1, 0, 1 / across));
    EXPECT_TRUE(is(traits.areoleCircularity, CV_PI / std::sqrt(12), 0, 0.02));
    EXPECT_TRUE(is(traits.veinDistance, across / 6, 1, rounding / (across / 6)));
    EXPECT_EQ(traits.freeEndings.number, 0);
    // A straight line crosses one or two veins for each cell that it passes. Those cut within two widths of
    // their junction may be pruned as spurs.
    const double cellsAround = 4 * 900 / (across + width);
    EXPECT_THAT(traits.cutEndings.number,
                testing::AllOf(testing::Ge((1 - 2 * width / edge) * cellsAround), testing::Le(2 * cellsAround)));
    EXPECT_STREQ(traits.bladeArea.whyEmpty(), "the blade reaches the frame");
    EXPECT_FALSE(traits.lengthOrder1.isNumber());
}

TEST_P(Traits, OfALadderWithVeinlets)
{
    // Four cells, 100 by 200, each with a veinlet of 50 from its floor.
    Phantom ladder(560, GetParam());
    for (const double y : {-100, 100})
        ladder.vein({-250, y}, {250, y}, 5);
    for (int x = -200; x <= 200; x += 100)
        ladder.vein(cv::Point2d(x, -100), cv::Point2d(x, 100), 5);
    for (int x = -150; x <= 150; x += 100)
        ladder.vein(cv::Point2d(x, -100), cv::Point2d(x, -50), 5);
    const MeasuredLeaf leaf = ladder.measured();
    const LeafTraits& traits = leaf.traits;
    EXPECT_TRUE(is(traits.veinLength, 2200, 1, ofLength(2200 / 11.0, 5, 11)));
    EXPECT_EQ(traits.junctions.number, 14);
    EXPECT_TRUE(is(traits.leastJunctionAngle, 90, 0, ofAngle(90, 6 * 5)));
    EXPECT_TRUE(is(traits.greatestJunctionAngle, 180, 0, ofAngle(180, 6 * 5)));
    EXPECT_EQ(traits.freeEndings.number, 8);
    EXPECT_TRUE(is(traits.freeEndingDensity, 8 / (560.0 * 560), -2, 1e-9));
    EXPECT_EQ(traits.cutEndings.number, 0);
    EXPECT_EQ(traits.loops.number, 4);
    EXPECT_TRUE(is(traits.loopDensity, 4 / (560.0 * 560), -2, 1e-9));
    EXPECT_TRUE(is(traits.spanningTreeRatio, 1400 / 2200.0, 0, 0.01));
    EXPECT_EQ(leaf.veinRows.size(), 11);
    ASSERT_EQ(leaf.areoleRows.size(), 4);
    EXPECT_TRUE(is(leaf.areoleRows[0].area, 95 * 195 - 5 * 50, 2, 0.01));
    EXPECT_TRUE(is(leaf.areoleRows[0].perimeter, 2 * (95 + 195), 1, 0.01));
    EXPECT_TRUE(is(leaf.areoleRows[0].elongation, 195 / 95.0, 0, 1 / 95.0 + 1 / 195.0));
}

TEST_P(Traits, OfAHalfCircleBesideWiderVeins)
{
    Phantom mask(400, GetParam());
    for (int degrees = -90; degrees < 90; degrees += 2)
        mask.vein(150 * bearing(degrees), 150 * bearing(degrees + 2), 4);
    const MeasuredLeaf arc = mask.measured();
    EXPECT_TRUE(is(arc.traits.tortuosity, CV_PI / 2, 0, 0.01));
    EXPECT_TRUE(is(arc.veinRows.at(0).tortuosity, CV_PI / 2, 0, 0.01));
    EXPECT_TRUE(is(arc.veinRows.at(0).length, 150 * CV_PI, 1, 0.01));

    mask.vein({-100, -50}, {100, -50}, 8);
    mask.vein({-75, -120}, {75, -120}, 14);
    const MeasuredLeaf all = mask.measured();
    // A free tip is placed to a pixel.
    EXPECT_TRUE(is(all.traits.lengthWide, 150, 1, 2.0 / 150));
    EXPECT_TRUE(is(all.traits.lengthMedium, 200, 1, 2.0 / 200));
    EXPECT_TRUE(is(all.traits.lengthFine, 150 * CV_PI, 1, 0.01));
    EXPECT_TRUE(is(all.traits.vlaWide, 150 / 160000.0, -1, 2.0 / 150));
    EXPECT_TRUE(is(all.traits.vlaMedium, 200 / 160000.0, -1, 2.0 / 200));
    EXPECT_STREQ(all.veinRows.at(0).widthClass.word(), "wide");
    EXPECT_FALSE(all.veinRows.at(0).order.isNumber());
}

TEST_P(Traits, OfADrawnRegionAreThoseOfTheWholeMesh)
{
    const Phantom mesh = honeycomb(700, 20, 4, GetParam());
    Polygon ring;
    for (int degrees = 0; degrees < 360; degrees += 5)
        ring.emplace_back(mesh.place(250 * bearing(degrees)));
    const RegionTraits region =
        mesh.measured({.regions = {{{-90, -90}, {-80, -90}, {-80, -80}}, ring}}).regionRows.at(0);
    const double cell = 1.5 * std::sqrt(3) * 20 * 20;
    EXPECT_EQ(region.region.number, 2);
    EXPECT_TRUE(is(region.area, CV_PI * 250 * 250, 2, 0.01));
    // The ring may end anywhere in a row of cells.
    const double partRow = 20 / 2.0 / 500;
    EXPECT_TRUE(is(region.vla, 60 / cell, -1, partRow));
    EXPECT_TRUE(is(region.areoleDensity, 1 / cell, -2, partRow));
    EXPECT_EQ(region.freeEndings.number, 0);
    // By Buffon's formula, to within the deviation of such a count.
    const double crossings = 2 / CV_PI * (60 / cell) * (2 * CV_PI * 250);
    EXPECT_NEAR(region.cutEndings.number, crossings, std::sqrt(crossings));
}

TEST(AreoleWeights, UndoTheBiasAgainstLargeAreoles)
{
    // Columns 20 and 100 wide alternate, so the true mean is that of the two. Frames at every offset are pooled.
    Mean weighted;
    Mean plain;
    for (int shift = 0; shift < 120; shift += 6) {
        Phantom mesh(230);
        for (int line = -240; line <= 240; line += 120)
            for (const int x : {line + shift, line + shift + 20})
                mesh.vein(cv::Point2d(x, -200), cv::Point2d(x, 200), 4);
        for (int y = -120; y <= 120; y += 40)
            mesh.vein(cv::Point2d(-200, y), cv::Point2d(200, y), 4);
        for (const Areole& areole : mesh.measured().areoles) {
            weighted.add(areole.area, areole.weight);
            plain.add(areole.area);
        }
    }
    const double truth = 36 * (16 + 96) / 2.0;
    // The offsets are 6 apart, so the room for an areole is known to half of that.
    const double slack = 3.0 / (230 - 96);
    EXPECT_NEAR(weighted.value(), truth, slack * truth);
    // Unweighted, each counts as often as it fits in the frame with a pixel to spare.
    const double narrow = 230 - 16 - 1;
    const double wide = 230 - 96 - 1;
    const double biased = 36 * (16 * narrow + 96 * wide) / (narrow + wide);
    EXPECT_NEAR(plain.value(), biased, slack * biased);
}

TEST(BareMasks, GiveReasonsAndNoZeros)
{
    cv::Mat1b onePixel(50, 50, uchar{0});
    onePixel(20, 20) = 255;
    const std::vector<std::pair<cv::Mat1b, std::string>> masks{{cv::Mat1b(50, 50, uchar{0}), "no veins were found"},
                                                               {cv::Mat1b(50, 80, uchar{255}), "the mask is all vein"},
                                                               {cv::Mat1b(1, 1, uchar{255}), "the mask is all vein"},
                                                               {cv::Mat1b(1, 1, uchar{0}), "no veins were found"},
                                                               {onePixel, "no veins were found"}};
    for (const auto& [mask, reason] : masks) {
        for (const bool majorOnly : {false, true}) {
            const Measurement leaves =
                measure(analyse(scanOf(mask), {{.method = methodId<ImportedMask>, .majorOnly = majorOnly}}));
            const LeafTraits& traits = leaves.at(0).traits;
            EXPECT_EQ(traits.vla.whyEmpty(), reason);
            EXPECT_EQ(traits.areoles.whyEmpty(), reason);
            for (const Column<LeafTraits>& column : columnsOf<LeafTraits>())
                EXPECT_NE((traits.*column.field).isNumber(), (traits.*column.field).whyEmpty() != nullptr)
                    << column.stem;
            EXPECT_EQ(cv::countNonZero(ranksOfShades(shadeMapOf(leaves, mask.size()))), 0);
        }
    }
}

TEST(Warnings, SayWhenVeinsAreTooThinOrFillLittleOfTheFrame)
{
    EXPECT_TRUE(honeycomb(300, 20, 4).measured().traits.warnings.empty());
    EXPECT_THAT(honeycomb(300, 20, 2).measured().traits.warnings, testing::ElementsAre(HasSubstr("under 3 px")));
    Phantom half = honeycomb(400, 20, 4);
    half.veins.rowRange(0, 200) = 0;
    EXPECT_THAT(half.measured().traits.warnings, testing::ElementsAre(HasSubstr("only part of the frame")));
    EXPECT_THAT(honeycomb(300, 20, 1.1).measured().traits.warnings, testing::ElementsAre(HasSubstr("bare lines")));
}

TEST(Warnings, DoNotTakeOpenOrParallelVeinsForAFault)
{
    Phantom comb(400);
    for (int x = -180; x <= 180; x += 30) {
        const double up = x % 60 == 0 ? 1 : -1;
        comb.vein({1.0 * x, -220 * up}, {1.0 * x, 180 * up}, 4);
    }
    const Measurement measurement = measure(comb.analysis());
    EXPECT_THAT(measurement.at(0).traits.warnings, testing::IsEmpty());
    EXPECT_NEAR(ImageQuality::of(comb.analysis(), measurement).fragmentation, 0, 1e-6);
}

TEST(Warnings, SayThatMinorVeinsAreMissingOnlyIfTheyAre)
{
    const auto missing = testing::Contains(HasSubstr("minor veins are not"));
    EXPECT_THAT(pinnateLeaf().measured().traits.warnings, missing);
    Phantom few = pinnateLeaf();
    few.veins |= honeycomb(1100, 44, 3).veins;
    const LeafTraits traits = few.measured().traits;
    ASSERT_LT(traits.areoles.number, 100);
    EXPECT_THAT(traits.warnings, testing::Not(missing));
    EXPECT_THAT(few.measured({}, {.majorOnly = true}).traits.warnings, missing);
    Phantom open = pinnateLeaf();
    for (int y = -380; y < 370; y += 10)
        for (const double side : {-1, 1})
            open.vein({0, 1.0 * y}, {side * 220, y + 30.0}, 3);
    EXPECT_THAT(open.measured().traits.warnings, testing::Not(missing));
}

} // namespace
} // namespace nervure::test
