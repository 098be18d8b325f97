#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"

namespace nervure::test {
namespace {

class Architecture : public testing::TestWithParam<Pose> {};
INSTANTIATE_TEST_SUITE_P(InAnyPose, Architecture, testing::ValuesIn(poses));

Phantom bareLeaf(const Pose& pose)
{
    Phantom leaf(1100, pose);
    leaf.ellipticBlade(260, 420);
    leaf.petiole({0, -520}, {0, -415}, 12);
    leaf.vein({0, -420}, {0, 410}, 12, 5);
    return leaf;
}

/// From the midrib, turning evenly.
std::vector<cv::Point2d> arc(double foot, double degrees, double turn, double length)
{
    constexpr int steps = 40;
    std::vector<cv::Point2d> points{{0, foot}};
    for (int step = 0; step < steps; ++step)
        points.push_back(points.back() + length / steps * bearing(degrees + turn * (step + 0.5) / steps));
    return points;
}

TEST_P(Architecture, AShortVeinBetweenTwoSecondariesIsAnIntersecondary)
{
    Phantom phantom = pinnateLeaf(GetParam());
    const cv::Point2d foot = onSecondary(4, 0) + cv::Point2d(0, 80);
    phantom.vein(foot, foot + 70 * bearing(50), 5);
    const MeasuredLeaf leaf = phantom.measured();
    EXPECT_EQ(leaf.traits.secondaries.number, 10);
    EXPECT_EQ(leaf.traits.intersecondaries.number, 1);
    EXPECT_EQ(orderAt(leaf, phantom.place(foot + 40 * bearing(50))), 2);
    // Each origin is placed to within the midrib's radius.
    EXPECT_NEAR(leaf.traits.secondarySpacing.number / GetParam().zoom, 110, 2 * 7 / 4.0);
}

TEST_P(Architecture, TheAngleOfACurvedSecondaryIsThatOfTheChordToAQuarterOfItsLength)
{
    for (const auto& [degrees, turn] : {std::pair(80, -60), {25, 50}}) {
        Phantom phantom = bareLeaf(GetParam());
        for (int index = 0; index < 8; ++index) {
            const int side = index % 2 == 0 ? 1 : -1;
            phantom.vein(arc(-290 + 50 * index, side * degrees, side * turn, 260), 5, 5);
        }
        // A chord has the direction of the middle of its arc. The limit is that of a protractor.
        EXPECT_NEAR(phantom.measured().traits.secondaryAngle.number, degrees + turn / 8.0, 3) << degrees;
    }
}

TEST_P(Architecture, AngleAndSpacingChangeFromBaseToTip)
{
    Phantom phantom = bareLeaf(GetParam());
    // The spaces are 140, 120, 100 and 80.
    for (const double foot : {-280, -140, -20, 80, 160})
        for (const int side : {-1, 1})
            phantom.vein(arc(foot, side * (70 - 30 * (foot + 280) / 440), 0, 200), 5, 5);
    const LeafTraits traits = phantom.measured().traits;
    EXPECT_EQ(traits.secondaries.number, 10);
    EXPECT_NEAR(traits.angleChange.number, -30, 3);
    EXPECT_NEAR(traits.spacingChange.number, -60 / 110.0, 12 / 110.0);
}

TEST_P(Architecture, SecondariesRunToTheMarginOrLoopOrFade)
{
    const auto courseOf = [](double length, bool looped) {
        Phantom phantom = bareLeaf(GetParam());
        for (int index = 0; index < 5; ++index) {
            for (const int side : {-1, 1}) {
                const std::vector<cv::Point2d> line = arc(-290 + 100 * index, side * 65, 0, length);
                phantom.vein(line, 6, 5);
                if (looped && index < 4)
                    phantom.vein(
                        {line.back(), line.back() + cv::Point2d(side * 15, 50), line.back() + cv::Point2d(0, 100)}, 4,
                        4);
            }
        }
        return std::string(phantom.measured().traits.secondaryCourse.word());
    };
    EXPECT_EQ(courseOf(400, false), "to the margin");
    EXPECT_EQ(courseOf(180, true), "looping");
    EXPECT_EQ(courseOf(180, false), "fading");
}

TEST_P(Architecture, EachLobeHasOneMajorSecondary)
{
    Phantom phantom(1100, GetParam());
    phantom.ellipticBlade(100, 420);
    phantom.petiole({0, -520}, {0, -415}, 12);
    phantom.vein({0, -420}, {0, 415}, 12, 5);
    for (const double foot : {-300, -90, 120}) {
        for (const int side : {-1, 1}) {
            const cv::Point2d root(0, foot + 10 * side);
            phantom.lobe(root, root + 240 * bearing(side * 55), 95);
            phantom.vein(root, root + 280 * bearing(side * 55), 7, 4);
            // This one reaches the margin too, in the sinus.
            if (foot < 0)
                phantom.vein(root + cv::Point2d(0, 105), root + cv::Point2d(0, 105) + 115 * bearing(side * 55), 6);
        }
    }
    const LeafTraits traits = phantom.measured().traits;
    EXPECT_EQ(traits.secondaries.number, 6);
    EXPECT_EQ(traits.intersecondaries.number, 4);
    EXPECT_EQ(traits.lobes.number, 7);
    EXPECT_EQ(pinnateLeaf(GetParam()).measured().traits.lobes.number, 0);
}

TEST_P(Architecture, TheAnglesOfApexAndBaseAreBetweenTheLinesThatTouchTheMargin)
{
    const auto traitsOf = [](const std::vector<cv::Point2d>& rightHalf) {
        Phantom phantom(1100, GetParam());
        std::vector<cv::Point> corners;
        for (const cv::Point2d corner : rightHalf) {
            corners.push_back(phantom.place(corner));
            corners.insert(corners.begin(), phantom.place({-corner.x, corner.y}));
        }
        phantom.lamina = Region::ofPolygon(corners, {{}, phantom.veins.size()}).within({{}, phantom.veins.size()});
        phantom.vein(rightHalf.front(), rightHalf.back(), 12, 4);
        for (int index = 0; index < 8; ++index)
            phantom.vein(onSecondary(index, 0) + cv::Point2d(0, 50), onSecondary(index, 170) + cv::Point2d(0, 50), 6);
        return phantom.measured().traits;
    };
    // A vertex is placed to within the midrib's width, which is seen from at least 200 away on each side.
    constexpr double limit = 2 * 12.0 / 200 * 180 / CV_PI;
    const LeafTraits kite = traitsOf({{0, -400}, {250, -150}, {250, 50}, {0, 483}});
    EXPECT_NEAR(kite.baseAngle.number, 90, limit);
    EXPECT_NEAR(kite.apexAngle.number, 60, limit);
    const LeafTraits notched = traitsOf({{0, -330}, {173, -430}, {280, 0}, {200, 400}, {0, 327}});
    EXPECT_NEAR(notched.baseAngle.number, 240, limit);
    EXPECT_NEAR(notched.apexAngle.number, 220, limit);
}

} // namespace
} // namespace nervure::test
