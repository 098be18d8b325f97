#include "core/image/masks.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

LeafMap leavesOf(const cv::Mat& pixels, const std::vector<LeafEdit>& edits = {})
{
    return findLeaves(scanOf(pixels), {}, edits);
}

/// Leaves 330 px tall with their top left corners at `places`, on a white sheet.
cv::Mat3b sheetWith(const std::vector<cv::Point>& places)
{
    cv::Mat3b sheet(900, 1100, cv::Vec3b(243, 241, 236));
    for (uint64_t seed = 1; const cv::Point place : places) {
        const SyntheticLeaf leaf = generateLeaf(seed++, {.height = 330, .ruler = false});
        leaf.pixels.copyTo(sheet({place, leaf.pixels.size()}), leaf.lamina);
    }
    return sheet;
}

TEST(LeafFinder, FindsTheLeafWithItsHoleAndWithoutTheRulerOnAnyBackground)
{
    for (const cv::Vec3b& background :
         {cv::Vec3b(245, 245, 245), cv::Vec3b(15, 15, 15), cv::Vec3b(128, 128, 128), cv::Vec3b(40, 90, 200)}) {
        const SyntheticLeaf leaf = smallLeaf(1, {.height = 900, .background = background});
        const LeafMap found = leavesOf(leaf.pixels);
        ASSERT_EQ(found.leaves.size(), 1) << background;
        EXPECT_GT(overlap(found.lamina(), leaf.lamina), 0.975) << background;
        const cv::Mat1b hole = eroded(withHolesFilled(leaf.lamina) & ~leaf.lamina, 2);
        EXPECT_GT(cv::countNonZero(hole), 30);
        EXPECT_EQ(cv::countNonZero(hole & found.lamina()), 0) << background;
    }
}

TEST(LeafFinder, WorksInGreyAndAboveTheOverviewsSize)
{
    const SyntheticLeaf leaf = smallLeaf(2, {.height = 1800});
    EXPECT_GT(overlap(leavesOf(leaf.pixels).lamina(), leaf.lamina), 0.99);
    EXPECT_GT(overlap(leavesOf(greyOf(leaf.pixels)).lamina(), leaf.lamina), 0.97);
}

TEST(LeafFinder, DoesNotTakeASmoothBladeForACardAndItsVeinsForTheLeaf)
{
    cv::Mat1b blade(720, 460, uchar{0});
    cv::line(blade, {230, 205}, {230, 455}, 255, 340);
    cv::Mat1b veins(blade.size(), 0);
    for (int i = 0; i < 8; ++i)
        cv::line(veins, {230, 500 - 40 * i}, {i % 2 == 0 ? 340 : 120, 400 - 40 * i}, 255, 3);
    cv::line(veins, {230, 120}, {230, 700}, 255, 7);
    cv::Mat3b pixels(blade.size(), {240, 240, 240});
    pixels.setTo(cv::Scalar(60, 120, 50), blade);
    pixels.setTo(cv::Scalar(150, 190, 110), veins);
    cv::GaussianBlur(pixels, pixels, {}, 0.6);
    EXPECT_GT(overlap(leavesOf(pixels).lamina(), blade | veins), overlapWithEdgesOut(blade, 1));
}

TEST(LeafFinder, IgnoresAGrid)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 900, .ruler = false});
    cv::Mat3b paper(leaf.pixels.size(), cv::Vec3b(250, 240, 240));
    for (int at = 0; at < 900; at += 25) {
        cv::line(paper, {at, 0}, {at, 900}, {60, 60, 60}, 2);
        cv::line(paper, {0, at}, {900, at}, {60, 60, 60}, 2);
    }
    leaf.pixels.copyTo(paper, leaf.lamina);
    EXPECT_GT(overlap(leavesOf(paper).lamina(), leaf.lamina), 0.97);
}

TEST(LeafFinder, NumbersLeavesInReadingOrderAndLeavesOutTheRest)
{
    cv::Mat3b sheet = sheetWith({{700, 40}, {60, 100}, {380, 70}, {400, 500}, {80, 520}});
    cv::rectangle(sheet, cv::Rect({}, sheet.size()), {12, 12, 12}, 50);
    cv::circle(sheet, {760, 560}, 45, {176, 112, 60}, cv::FILLED);
    cv::rectangle(sheet, cv::Rect(720, 680, 220, 130), {225, 200, 120}, cv::FILLED);
    cv::putText(sheet, "Quercus 17", {60, 470}, cv::FONT_HERSHEY_SIMPLEX, 1.2, {20, 20, 20}, 2);
    std::vector<cv::Point> cells;
    for (const Leaf& leaf : leavesOf(sheet).leaves)
        cells.emplace_back(static_cast<int>(leaf.centre.x / 340), static_cast<int>(leaf.centre.y / 450));
    EXPECT_EQ(cells, (std::vector<cv::Point>{{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}}));
}

TEST(LeafId, FindsItsLeafWhenANeighbourIsDropped)
{
    cv::Mat1b ring(200, 200, uchar{0});
    cv::circle(ring, {100, 100}, 80, 255, 30);
    const Region first{{0, 0, 50, 50}, cv::Mat1b(50, 50, 255)};
    const Region second = Region::around(ring, {100, 0});
    const LeafMap both = LeafMap::of({300, 200}, {first, second});
    const LeafMap alone = LeafMap::of({300, 200}, {second});
    const auto idOf = [&](size_t leaf) { return LeafId{"picture", both.leaves.at(leaf).inside}; };
    EXPECT_EQ(both.find(idOf(1), "picture"), &both.leaves[1]);
    EXPECT_EQ(alone.find(idOf(1), "picture"), &alone.leaves.at(0));
    EXPECT_EQ(alone.find(idOf(0), "picture"), nullptr);
    EXPECT_EQ(both.find(idOf(1), "another"), nullptr);
}

TEST(Scene, KeepsTheRulerThatItTellsFromTheLeaf)
{
    cv::Mat3b sheet(700, 1100, cv::Vec3b::all(240));
    const SyntheticLeaf leaf = smallLeaf();
    leaf.pixels.copyTo(sheet(cv::Rect({20, 20}, leaf.pixels.size())), leaf.lamina);
    const cv::Rect ruler(900, 100, 80, 500);
    sheet(ruler) = cv::Vec3b::all(60);
    const Scene scene = findScene(scanOf(sheet), {}, {});
    EXPECT_EQ(scene.leaves.kind, SpecimenKind::FreshLeaf);
    EXPECT_EQ(scene.leaves.leaves.size(), 1);
    ASSERT_EQ(scene.others.size(), 1);
    EXPECT_EQ(scene.others[0].kind, ObjectKind::Geometric);
    // The finder sees a reduced copy, so each side may be out by two of its pixels.
    EXPECT_GT((scene.others[0].box & ruler).area(), 0.9 * (scene.others[0].box | ruler).area());

    EXPECT_THAT(findScene(scanOf(sheet), {}, {{LeafEditKind::Add, {{940, 300}}}}).others, testing::IsEmpty());
    EXPECT_TRUE(findLeaves(scanOf(sheet), {.wholeFrame = true}, {}).leaves.at(0).isField);
}

TEST(LeafFinder, TakesAMicrographWholeAndFindsNothingOnABlankSheet)
{
    cv::Mat3b closeUp;
    cv::resize(generateLeaf(1).pixels(cv::Rect(360, 620, 300, 300)), closeUp, {900, 900});
    EXPECT_EQ(leavesOf(closeUp).areaPx(), 900 * 900);
    EXPECT_TRUE(leavesOf(sheetWith({})).leaves.empty());
    EXPECT_TRUE(leavesOf(cv::Mat1b(1, 1, 9)).leaves.empty());
    EXPECT_EQ(findLeaves(scanOf(sheetWith({})), {.wholeFrame = true}, {}).areaPx(), 900 * 1100);
}

TEST(LeafEdits, DropAddAndJoin)
{
    cv::Mat3b sheet = sheetWith({{60, 100}, {400, 100}});
    cv::circle(sheet, {800, 700}, 60, {176, 112, 60}, cv::FILLED);
    const LeafMap found = leavesOf(sheet);
    ASSERT_EQ(found.leaves.size(), 2);
    const cv::Point first(found.leaves[0].centre);
    const cv::Point second(found.leaves[1].centre);

    EXPECT_EQ(leavesOf(sheet, {{LeafEditKind::Drop, {first}}}).areaPx(), found.leaves[1].areaPx);
    EXPECT_EQ(leavesOf(sheet, {{LeafEditKind::Drop, {first}}, {LeafEditKind::Add, {first}}}).leaves.size(), 2);
    EXPECT_NEAR(leavesOf(sheet, {{LeafEditKind::Add, {{800, 700}}}}).leaves.at(2).areaPx, CV_PI * 60 * 60, 200);
    EXPECT_EQ(leavesOf(sheet, {{LeafEditKind::Add, {{100, 800}}}, {LeafEditKind::Add, {first}}}).areaPx(),
              found.areaPx());
    const LeafMap joined = leavesOf(sheet, {{LeafEditKind::Join, {first, second}}});
    EXPECT_EQ(joined.leaves.size(), 1);
    EXPECT_EQ(joined.areaPx(), found.areaPx());
}

TEST(LeafEdits, SplitOutlineAndExclude)
{
    const cv::Mat3b sheet = sheetWith({{60, 100}, {140, 100}});
    const LeafMap touching = leavesOf(sheet);
    ASSERT_EQ(touching.leaves.size(), 1);
    const LeafMap parted = leavesOf(sheet, {{LeafEditKind::Split, {{224, 50}, {224, 500}}}});
    EXPECT_EQ(parted.leaves.size(), 2);
    EXPECT_EQ(parted.areaPx(), touching.areaPx());
    EXPECT_EQ(leavesOf(sheet, {{LeafEditKind::Split, {{224, 50}, {224, 280}}}}).areaPx(), touching.areaPx());

    const LeafEdit outline{LeafEditKind::Outline, {{50, 50}, {549, 50}, {549, 549}, {50, 549}}};
    const LeafEdit tape{LeafEditKind::Exclude, {{-20, 200}, {2000, 200}, {2000, 209}, {-20, 209}}};
    const LeafMap taped = leavesOf(sheet, {tape, outline});
    EXPECT_EQ(taped.leaves.size(), 1);
    EXPECT_EQ(taped.areaPx(), 500 * 490);
}

TEST(LeafEdits, AnOutlineTakesThePlaceOfTheGroundAroundItButNotOfANeighbour)
{
    const cv::Mat3b sheet = sheetWith({{60, 100}, {195, 100}});
    const auto box = [](int left, int top, int side) {
        return LeafEdit{
            LeafEditKind::Outline,
            {{left, top}, {left + side - 1, top}, {left + side - 1, top + side - 1}, {left, top + side - 1}}};
    };
    const LeafMap onFrame = findLeaves(scanOf(sheet), {.wholeFrame = true}, {box(0, 20, 100), box(300, 300, 50)});
    EXPECT_EQ(onFrame.leaves.size(), 2);
    EXPECT_EQ(onFrame.areaPx(), 100 * 100 + 50 * 50);
    EXPECT_EQ(leavesOf(sheet, {box(20, 20, 600), box(100, 100, 200)}).areaPx(), 200 * 200);
    EXPECT_EQ(leavesOf(sheet, {box(20, 20, 600), box(500, 100, 200)}).leaves.size(), 2);
}

} // namespace
} // namespace nervure::test
