#include "core/analysis/measure.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/strokes.h"
#include "tests/support/fixtures.h"
#include "tests/support/scenes.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

using enum SpecimenKind;

LeafMap leavesOf(const cv::Mat& pixels, const std::vector<LeafEdit>& edits = {}, const LeafParams& params = {})
{
    return findLeaves(scanOf(pixels), params, edits);
}

/// Whether the outline is nowhere more than `slack` pixels from the truth, thin parts aside.
testing::AssertionResult follows(const LeafMap& found, const cv::Mat1b& truth, size_t leaves = 1, int slack = 3)
{
    const cv::Mat1b lamina = found.lamina();
    const int extra = cv::countNonZero(lamina & ~dilated(truth, slack));
    const int missing = cv::countNonZero(eroded(truth, slack) & ~lamina);
    if (found.leaves.size() == leaves && extra + missing <= cv::countNonZero(truth) / 200)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << found.leaves.size() << " leaves, " << extra << " px extra, " << missing
                                       << " missing";
}

cv::Mat1b shifted(const cv::Mat1b& mask, cv::Point by)
{
    return Region{{by, mask.size()}, mask}.within({{}, mask.size()});
}

cv::Mat1b boxMask(cv::Rect box)
{
    return Region::ofBox(box).within({0, 0, 800, 800});
}

/// The leaf's outline, filled with a tissue and a net of veins.
DrawnScene netted(const cv::Vec3b& ground, const cv::Vec3b& tissue, const cv::Vec3b& vein)
{
    DrawnScene scene = leafOnPaper();
    scene.pixels = ground;
    paint(scene.pixels, tissue, scene.lamina);
    cv::Mat1f net = veinNet(scene.lamina.size(), 14);
    net.setTo(1, scene.lamina & ~eroded(scene.lamina, 1));
    net.setTo(0, ~scene.lamina);
    paint(scene.pixels, vein, net);
    return scene;
}

bool hasBase(const cv::Mat& pixels, const std::vector<LeafEdit>& edits = {})
{
    const Scan scan = scanOf(pixels);
    const Analysis analysis = findVeins(scan, findLeaves(scan, {}, edits), {{.method = methodId<RidgeCanny>}});
    return measure(analysis).at(0).venation->base.has_value();
}

TEST(Scenes, ClearedSkeletonisedAndXRayedLeavesAreWhole)
{
    const auto grey = cv::Vec3b::all;
    for (const DrawnScene& scene :
         {netted(grey(250), grey(240), grey(190)), netted(paperColour, paperColour, {120, 85, 45}),
          netted(grey(15), grey(45), grey(220)), netted(paperColour, {225, 170, 190}, {150, 40, 90})}) {
        const LeafMap found = leavesOf(scene.pixels);
        EXPECT_TRUE(follows(found, scene.lamina)) << scene.pixels(400, 400);
        EXPECT_EQ(found.kind, ClearedLeaf) << scene.pixels(400, 400);
    }
}

TEST(Scenes, APaleMarginIsLeaf)
{
    DrawnScene scene = leafOnPaper();
    paint(scene.pixels, {236, 232, 190}, scene.lamina & ~eroded(scene.lamina, 25));
    const LeafMap found = leavesOf(scene.pixels);
    EXPECT_TRUE(follows(found, scene.lamina));
    EXPECT_EQ(found.kind, FreshLeaf);
}

TEST(Scenes, AShadowIsNotLeaf)
{
    for (const double depth : {0.2, 0.6}) {
        DrawnScene scene = leafOnPaper();
        cv::Mat1b shadow;
        cv::GaussianBlur(shifted(scene.lamina, {20, 15}), shadow, {}, 3);
        paint(scene.pixels, {}, shadow & ~scene.lamina, depth);
        EXPECT_TRUE(follows(leavesOf(scene.pixels), scene.lamina)) << depth;
    }
}

TEST(Scenes, AnEdgeARulerOrATableThatTouchesTheLeafIsNotLeaf)
{
    const DrawnScene clean = leafOnPaper();
    const int left = cv::boundingRect(clean.lamina).x + 10;
    for (const auto& [mask, colour] : {std::pair(boxMask({0, 0, left, 800}), cv::Vec3b::all(25)),
                                       {boxMask({left - 70, 50, 70, 700}), {215, 185, 70}},
                                       {~boxMask({left, 40, 760 - left, 720}), {120, 80, 45}}}) {
        cv::Mat3b pixels = clean.pixels.clone();
        paint(pixels, colour, mask & ~clean.lamina);
        EXPECT_TRUE(follows(leavesOf(pixels), clean.lamina)) << colour;
    }
}

TEST(Scenes, TapeNeitherPartsALeafNorAddsToIt)
{
    for (const auto& [colour, opacity] : {std::pair(cv::Vec3b(215, 195, 140), 0.6), {paperColour, 1}}) {
        DrawnScene scene = leafOnPaper();
        paint(scene.pixels, colour, boxMask({120, 380, 560, 30}), opacity);
        EXPECT_TRUE(follows(leavesOf(scene.pixels), scene.lamina)) << colour;
    }
}

TEST(Scenes, ALeafOnASlideIsToldFromMountantLabelAndInk)
{
    DrawnScene scene = netted(paperColour, {215, 120, 165}, {140, 30, 85});
    const int top = cv::boundingRect(scene.lamina).y + 20;
    paint(scene.pixels, {160, 160, 100}, ~opened(boxMask({50, top, 700, 770 - top}), 40) & ~scene.lamina);
    scene.pixels(cv::Rect(520, 660, 240, 120)) = cv::Vec3b(225, 215, 200);
    cv::putText(scene.pixels, "Wolfe 2061", {530, 720}, cv::FONT_HERSHEY_SIMPLEX, 1.1, {20, 20, 20}, 2);
    cv::putText(scene.pixels, "47", {80, 700}, cv::FONT_HERSHEY_SIMPLEX, 3, {20, 25, 80}, 9);
    EXPECT_TRUE(follows(leavesOf(scene.pixels), scene.lamina));
}

TEST(Scenes, ATightCropAndACrowdedSheetKeepTheirLeaves)
{
    const DrawnScene scene = leafOnPaper();
    const cv::Rect box = cv::boundingRect(scene.lamina);
    EXPECT_TRUE(follows(leavesOf(scene.pixels(box).clone()), scene.lamina(box).clone()));
    cv::Mat small;
    cv::resize(scene.pixels(grown(box, 20)), small, {}, 0.3, 0.3, cv::INTER_AREA);
    EXPECT_EQ(leavesOf(cv::repeat(small, 6, 12)).leaves.size(), 72);
}

TEST(Scenes, LeavesThatOverlapALittleAreTwo)
{
    const DrawnScene one = leafOnPaper();
    const cv::Rect box = cv::boundingRect(one.lamina);
    DrawnScene both{cv::Mat3b(800, 1000, paperColour), cv::Mat1b(800, 1000, uchar{0})};
    for (const int x : {60, 60 + box.width - 4}) {
        const cv::Rect place({x, 80}, box.size());
        one.pixels(box).copyTo(both.pixels(place), one.lamina(box));
        both.lamina(place) |= one.lamina(box);
    }
    const LeafMap found = leavesOf(both.pixels);
    ASSERT_TRUE(follows(found, both.lamina, 2));
    EXPECT_NEAR(found.leaves[0].areaPx, found.leaves[1].areaPx, 0.03 * found.leaves[0].areaPx);

    // A cut that was stored while they counted as one.
    const int x = 60 + box.width - 30;
    const LeafMap cut = leavesOf(both.pixels, {{LeafEditKind::Split, {{x, 0}, {x, 799}}}});
    ASSERT_EQ(cut.leaves.size(), 2);
    EXPECT_NEAR(cut.leaves[0].region.box.br().x, x, 2);
}

TEST(Scenes, ACompoundLeafGivesSingleLeaflets)
{
    cv::Mat3b pixels(900, 700, paperColour);
    const cv::Scalar green(60, 110, 45);
    cv::line(pixels, {350, 130}, {350, 860}, green, 7);
    for (int y = 150; y < 700; y += 120)
        for (const int x : {240, 460})
            cv::ellipse(pixels, {x, y}, {110, 42}, 0, 0, 360, green, cv::FILLED, cv::LINE_AA);
    const LeafMap found = leavesOf(pixels);
    EXPECT_EQ(found.leaves.size(), 10);
    for (const Leaf& leaflet : found.leaves)
        EXPECT_NEAR(leaflet.areaPx, CV_PI * 110 * 42, 0.06 * CV_PI * 110 * 42);
}

TEST(Scenes, TheOutlineIsTheSameAtAnySizeAndMirrored)
{
    const cv::Mat3b pixels = leafOnPaper(2).pixels;
    const cv::Mat1b usual = leavesOf(pixels).lamina();
    cv::Mat copy;
    for (const double zoom : {0.8, 1.4, 2.0}) {
        cv::resize(pixels, copy, {}, zoom, zoom, zoom < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
        EXPECT_NEAR(static_cast<double>(leavesOf(copy).areaPx()) / zoom / zoom / cv::countNonZero(usual), 1, 0.005)
            << zoom;
    }
    cv::transpose(pixels, copy);
    EXPECT_TRUE(follows(leavesOf(copy), usual.t(), 1, 1));
}

TEST(Scenes, PaperAndRulersAreNoLeaves)
{
    cv::Mat3b graph(800, 800, paperColour);
    cv::Mat3b print = graph.clone();
    cv::Mat3b ruler = graph.clone();
    ruler(cv::Rect(40, 300, 720, 120)) = cv::Vec3b(215, 185, 70);
    for (int at = 0; at < 800; at += 16) {
        cv::line(graph, {at, 0}, {at, 800}, {120, 170, 210});
        cv::line(graph, {0, at}, {800, at}, {120, 170, 210});
        cv::putText(print, "Leaves alternate, simple, the margin toothed", {10, 2 * at}, cv::FONT_HERSHEY_SIMPLEX, 1,
                    {20, 20, 20}, 2);
        cv::line(ruler, {50 + at * 7 / 8, 300}, {50 + at * 7 / 8, 340}, {20, 20, 20}, 2);
    }
    for (const cv::Mat3b& pixels : {graph, print, ruler}) {
        const LeafMap found = leavesOf(pixels);
        EXPECT_THAT(found.leaves, testing::IsEmpty());
        EXPECT_EQ(found.kind, Unknown);
    }
}

TEST(Micrographs, SurroundsCaptionsAndGapsAreLeftOut)
{
    cv::Mat1b disc(800, 800, uchar{0});
    cv::circle(disc, {400, 400}, 380, 255, cv::FILLED);
    const cv::Mat1b mosaic = ~(boxMask({0, 0, 200, 150}) | boxMask({300, 350, 200, 150}));
    for (const cv::Vec3b& blank : {cv::Vec3b::all(0), cv::Vec3b::all(255)}) {
        for (const cv::Mat1b& tissue : {boxMask({0, 0, 800, 800}), disc, mosaic, boxMask({0, 0, 800, 700})}) {
            cv::Mat3b pixels = stainedField({800, 800});
            pixels.setTo(blank, ~tissue);
            if (cv::countNonZero(tissue.row(750)) == 0)
                cv::putText(pixels, "Sample 12, 40x", {30, 765}, cv::FONT_HERSHEY_SIMPLEX, 1.2,
                            cv::Scalar::all(255 - blank[0]), 2);
            const LeafMap found = leavesOf(pixels);
            ASSERT_TRUE(follows(found, tissue, 1, 5)) << blank << cv::countNonZero(tissue);
            EXPECT_EQ(cv::countNonZero(found.lamina() & ~tissue), 0);
            EXPECT_EQ(found.kind, Micrograph);
            EXPECT_TRUE(found.leaves[0].isField);
        }
    }
}

TEST(Micrographs, AScaleBarAndItsLetteringAreLeftOut)
{
    for (const cv::Scalar& ink : {cv::Scalar::all(0), cv::Scalar::all(255)}) {
        cv::Mat1b bar = boxMask({560, 740, 200, 8});
        cv::putText(bar, "200 um", {600, 730}, cv::FONT_HERSHEY_SIMPLEX, 1, 255, 2);
        cv::Mat3b pixels = stainedField({800, 800});
        pixels.setTo(ink, bar);
        const cv::Mat1b lamina = leavesOf(pixels).lamina();
        EXPECT_EQ(cv::countNonZero(lamina & bar), 0);
        EXPECT_EQ(cv::countNonZero(~lamina & ~boxMask(grown(cv::boundingRect(bar), 6))), 0);
    }
}

TEST(Micrographs, HaveNoBaseWhateverTheirOutline)
{
    const cv::Mat3b field = stainedField({400, 400});
    const LeafEdit outline{LeafEditKind::Outline, {{200, 30}, {350, 200}, {200, 370}, {50, 200}}};
    EXPECT_FALSE(hasBase(field, {outline}));
    EXPECT_TRUE(hasBase(field, {outline, {.kind = LeafEditKind::SetKind, .specimen = ClearedLeaf}}));
    cv::Mat1b disc(400, 400, uchar{0});
    cv::circle(disc, {200, 200}, 190, 255, cv::FILLED);
    EXPECT_FALSE(hasBase(field.clone().setTo(0, ~disc)));
}

TEST(Kinds, ParallelVeinsAreAGrass)
{
    cv::Mat3b pixels = stainedField({800, 800});
    for (int x = -300; x < 800; x += 45)
        cv::line(pixels, {x, 0}, {x + 300, 800}, {70, 30, 60}, 12, cv::LINE_AA);
    const LeafMap found = leavesOf(pixels);
    EXPECT_EQ(found.kind, Grass);
    EXPECT_EQ(found.areaPx(), 800 * 800);
}

TEST(Kinds, AnImagesOwnOverrulesTheSettingWhichOverrulesThePicture)
{
    const DrawnScene scene = leafOnPaper();
    const LeafMap asField = leavesOf(scene.pixels, {}, {.kind = Micrograph});
    EXPECT_EQ(asField.kind, Micrograph);
    EXPECT_EQ(asField.areaPx(), 800 * 800);
    const LeafMap asLeaf =
        leavesOf(scene.pixels, {{.kind = LeafEditKind::SetKind, .specimen = ClearedLeaf}}, {.kind = Micrograph});
    EXPECT_EQ(asLeaf.kind, ClearedLeaf);
    EXPECT_TRUE(follows(asLeaf, scene.lamina));
}

TEST(Strokes, OneOfBackgroundTakesAStainOffUpToTheLeafsEdge)
{
    const DrawnScene scene = stainedLeaf();
    ASSERT_FALSE(follows(leavesOf(scene.pixels), scene.lamina));
    EXPECT_TRUE(follows(leavesOf(scene.pixels, {{LeafEditKind::MarkBackground, strokeOnStain}}), scene.lamina));
}

TEST(Strokes, OneOfLeafTakesInAMissedLeafOrPartAndLeavesTheOthersAlone)
{
    DrawnScene scene = leafOnPaper();
    const Region first = leavesOf(scene.pixels).leaves.at(0).region;
    cv::Mat1b blue(800, 800, uchar{0});
    cv::ellipse(blue, {90, 400}, {50, 140}, 0, 0, 360, 255, cv::FILLED);
    paint(scene.pixels, {150, 170, 220}, blue);
    ASSERT_EQ(leavesOf(scene.pixels).leaves.size(), 1);
    const LeafMap both = leavesOf(scene.pixels, {{LeafEditKind::MarkLeaf, {{90, 350}, {90, 450}}}});
    ASSERT_TRUE(follows(both, scene.lamina | blue, 2));
    EXPECT_EQ(both.leaves[0].region.box, first.box);

    const std::vector<LeafEdit> edits{{LeafEditKind::Split, {{160, 400}, {700, 400}}},
                                      {LeafEditKind::Drop, {{400, 300}}},
                                      {LeafEditKind::MarkLeaf, {{380, 250}, {420, 370}}}};
    EXPECT_TRUE(follows(leavesOf(scene.pixels, edits), scene.lamina));
}

TEST(Strokes, OneOfEachPicksALeafOutOfWhatWasTakenForTissue)
{
    const DrawnScene scene = leafOnPaper();
    cv::Mat3b pixels = stainedField({800, 800});
    scene.pixels.copyTo(pixels, scene.lamina);
    const std::vector<LeafEdit> strokes{{LeafEditKind::MarkLeaf, {{340, 350}, {460, 450}}},
                                        {LeafEditKind::MarkBackground, {{60, 100}, {60, 700}}}};
    EXPECT_TRUE(follows(leavesOf(pixels, strokes, {.kind = Micrograph}), scene.lamina));
}

TEST(Strokes, AnExampleCorrectsLikePicturesOnly)
{
    const Scan taught = scanOf(stainedLeaf().pixels);
    const std::vector<LeafEdit> strokes{{LeafEditKind::MarkBackground, strokeOnStain},
                                        {LeafEditKind::MarkLeaf, {{380, 350}, {420, 450}}}};
    const LeafParams params{.examples = {exampleOf(strokes, Overview(taught))}};
    const DrawnScene alike = stainedLeaf(2);
    EXPECT_TRUE(follows(leavesOf(alike.pixels, {}, params), alike.lamina));
    DrawnScene brown = leafOnPaper();
    paint(brown.pixels, {170, 120, 70}, brown.lamina);
    EXPECT_TRUE(follows(leavesOf(brown.pixels, {}, params), brown.lamina));
}

TEST(Strokes, AnywhereLeaveLeavesThatLieWithinTheFrame)
{
    cv::RNG random(1);
    cv::Mat small;
    for (int trial = 0; trial < 20; ++trial) {
        const int side = random.uniform(1, 120);
        cv::resize(trial % 2 == 0 ? stainedLeaf().pixels : stainedField({200, 200}), small,
                   {side, 1 + side * (trial % 3)});
        std::vector<LeafEdit> strokes;
        for (int count = 0; count < 3; ++count) {
            const auto place = [&] { return cv::Point{random.uniform(-50, 200), random.uniform(-50, 200)}; };
            strokes.push_back({random.uniform(0, 2) == 0 ? LeafEditKind::MarkLeaf : LeafEditKind::MarkBackground,
                               {place(), place()}});
        }
        for (const Leaf& leaf : leavesOf(small, strokes).leaves)
            EXPECT_EQ(leaf.region.box & cv::Rect({}, small.size()), leaf.region.box);
    }
}

} // namespace
} // namespace nervure::test
