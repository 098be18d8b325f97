#include "core/base/random.h"
#include "core/codecs/image_encoder.h"
#include "core/evaluation/scale_study.h"
#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/methods/ridge_canny/noise.h"
#include "core/methods/ridge_canny/profile.h"
#include "core/methods/ridge_canny/ridge_preview.h"
#include "tests/support/fixtures.h"
#include "tests/support/yardsticks.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

const RidgeParams oneScale{.filter = {.contrast = {Channel::Grey, Polarity::Dark}, .scales = 1}};

struct Ray {
    double degrees;
    double width;
    bool bothWays = false;
};

cv::Point2d directionOf(double degrees)
{
    return {std::cos(degrees * CV_PI / 180), std::sin(degrees * CV_PI / 180)};
}

/// Dark veins from (60.3, 59.8) outwards, with exact coverage at their edges.
cv::Mat1b veinsAlong(const std::vector<Ray>& rays, double noise = 0, double depth = 90)
{
    Random random{1};
    cv::Mat1b grey(120, 120);
    for (int y = 0; y < grey.rows; ++y) {
        for (int x = 0; x < grey.cols; ++x) {
            double cover = 0;
            const cv::Point2d place(x - 60.3, y - 59.8);
            for (const Ray& ray : rays)
                if (ray.bothWays || place.dot(directionOf(ray.degrees)) > 0)
                    cover = std::max(
                        cover,
                        std::clamp(ray.width / 2 + 0.5 - std::abs(place.cross(directionOf(ray.degrees))), 0.0, 1.0));
            grey(y, x) = cv::saturate_cast<uchar>(random.normal(180 - depth * cover, noise));
        }
    }
    return grey;
}

Ridges ridgesOf(const cv::Mat& pixels, const RidgeParams& params = oneScale)
{
    return findRidges({pixels}, LeafMap::wholeFrame(pixels.size()), params);
}

cv::Mat1b pureNoise(double deviation, int side = 512)
{
    Random random{2};
    cv::Mat1b grey(side, side);
    std::ranges::generate(grey, [&] { return cv::saturate_cast<uchar>(random.normal(128, deviation)); });
    return grey;
}

TEST(RidgeCanny, FindsAllSixWidthsOnceAtSigmaOneAndAHalfUpInterpolated)
{
    EXPECT_THAT(judgeScale(1.5, true), testing::Each(RidgeVerdict::Found));
    EXPECT_EQ(judgeScale(0.5, true).back(), RidgeVerdict::Doubled);
    EXPECT_NE(judgeScale(7, false).front(), RidgeVerdict::Found);
}

TEST(RidgeCanny, OrientationAndPositionAreRightAtEveryAngle)
{
    for (const bool upInterpolate : {false, true}) {
        RidgeParams params = oneScale;
        params.filter.upInterpolate = upInterpolate;
        for (int degrees = 0; degrees < 180; ++degrees) {
            const Ridges ridges = ridgesOf(veinsAlong({{static_cast<double>(degrees), 3, true}}), params);
            int seen = 0;
            for (const RidgePoint& point : ridges.field->points()) {
                const cv::Point2d place =
                    cv::Point2d(ridges.field->inImage(cv::Point2f(point.pixel) + point.offset * point.normal)) -
                    cv::Point2d(60.3, 59.8);
                if (cv::norm(place) > 35 || point.strength < 50)
                    continue;
                ++seen;
                // Ten times as good as the eight neighbours alone, and better than an up-interpolated grid alone.
                ASSERT_LT(std::abs(cv::Point2d(point.normal).dot(directionOf(degrees))),
                          std::sin(22.5 / 10 * CV_PI / 180))
                    << degrees;
                ASSERT_LT(std::abs(place.cross(directionOf(degrees))), 0.2) << degrees;
            }
            // A diagonal has the fewest pixels in 70 px, and may lose one at an end.
            ASSERT_GE(seen, static_cast<int>(70 / std::sqrt(2)) - 1) << degrees;
        }
    }
}

TEST(RidgeCanny, PropagatedNoiseMatchesPureNoise)
{
    const Scan scan{pureNoise(8)};
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    for (const bool upInterpolate : {false, true}) {
        for (const double sigma : {0.7, 1.5, 3.0}) {
            for (const Detector detector : {Detector::Ridge, Detector::StepEdge}) {
                const RidgeFilterParams params{detector, {Channel::Grey, Polarity::Dark}, sigma, 1, upInterpolate};
                const cv::Mat1f response = filterTile(scan, leaves, grown(scan.frame(), -20), params).responses.front();
                const double measured = cv::norm(response) / std::sqrt(static_cast<double>(response.total()) *
                                                                       (detector == Detector::Ridge ? 1 : 2));
                const double propagated = estimateNoise(scan, leaves, Channel::Grey) * noiseGain(params, 0);
                EXPECT_NEAR(propagated / measured, 1, noiseEstimateError)
                    << sigma << (upInterpolate ? " up-interpolated" : "");
            }
        }
    }
}

TEST(RidgeCanny, AThresholdPassesItsFalseAlarmShareOfPureNoise)
{
    const Scan scan{pureNoise(8)};
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    for (const Detector detector : {Detector::Ridge, Detector::StepEdge}) {
        const RidgeStatistics statistics = RidgeStatistics::of(scan, leaves, {.detector = detector, .scales = 1});
        const cv::Mat1f response = statistics.responseOf(filterTile(scan, leaves, scan.frame(), statistics.params));
        const double passed = cv::countNonZero(response > 2) / static_cast<double>(response.total());
        EXPECT_GT(passed, falseAlarmProbability(detector, 2 * (1 + noiseEstimateError)));
        EXPECT_LT(passed, falseAlarmProbability(detector, 2 * (1 - noiseEstimateError)));
    }
    EXPECT_TRUE(ridgesOf(scan.pixels, {}).curves.empty());
}

TEST(RidgeCanny, TheNoiseEstimateIsNotFooledByFlatSaturatedOrJpegAreas)
{
    const auto noiseOf = [](const cv::Mat& pixels) {
        return estimateNoise({pixels}, LeafMap::wholeFrame(pixels.size()), Channel::Grey);
    };
    cv::Mat1b patchy = pureNoise(6);
    patchy.rowRange(0, 200) = 255;
    patchy.rowRange(200, 340) = 90;
    EXPECT_NEAR(noiseOf(patchy), 6, 6 * noiseEstimateError);
    const TemporaryFolder folder;
    // Within the noise of one more rounding to 8 bits.
    EXPECT_NEAR(noiseOf(readPixels(writeBytes(folder / "a.jpg", encodeImage(pureNoise(2), ImageFormat::Jpeg)))), 2,
                std::sqrt(1.0 / 12));
}

TEST(RidgeCanny, JunctionsStayJoined)
{
    const std::map<std::string, std::vector<Ray>> junctions{{"T", {{0, 5, true}, {90, 2}}},
                                                            {"Y", {{90, 3}, {240, 3}, {300, 3}}},
                                                            {"X", {{0, 3, true}, {70, 3, true}}},
                                                            {"midrib", {{0, 12, true}, {50, 2}}}};
    int brokenWithoutJoining = 0;
    for (auto [name, rays] : junctions) {
        for (int turn = 0; turn < 7; ++turn) {
            for (Ray& ray : rays)
                ray.degrees += 13;
            RidgeParams params = oneScale;
            params.filter.scales = name == "midrib" ? 3 : 1;
            params.output = RidgeOutput::Centrelines;
            const cv::Mat1b picture = veinsAlong(rays, 2);
            const cv::Mat1b lines = ridgesOf(picture, params).mask;
            EXPECT_EQ(PieceMap(lines).list.size(), 1) << name << " at " << rays.front().degrees;
            for (const Ray& ray : rays)
                EXPECT_NE(dilated(lines, 2)(cv::Point2d(60.3, 59.8) + 40 * directionOf(ray.degrees)), 0) << name;
            params.joinJunctions = false;
            brokenWithoutJoining += PieceMap(ridgesOf(picture, params).mask).list.size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(brokenWithoutJoining, 0) << "These junctions need no joining, and so test nothing";
}

TEST(RidgeCanny, SeveralScalesGiveEachVeinItsWidth)
{
    for (const double width : {2, 4, 8, 14}) {
        const cv::Mat1b picture = veinsAlong({{25, width, true}}, 2);
        const Ridges ridges = ridgesOf(picture, {});
        EXPECT_GT(overlap(ridges.mask, picture < 135), overlapWithEdgesOut(picture < 135, 0.5)) << width;
        const RidgeCurve longest = std::ranges::max(ridges.curves, {}, &RidgeCurve::size);
        EXPECT_EQ(std::round(longest[longest.size() / 2].widthPx), width);
    }
}

TEST(RidgeCanny, AVeinIsUnbrokenAcrossTiles)
{
    cv::Mat1b picture = pureNoise(2, 700);
    cv::line(picture, {30, 20}, {660, 680}, 40, 5);
    for (const RidgeOutput output : {RidgeOutput::Centrelines, RidgeOutput::Filled}) {
        const cv::Mat1b mask = ridgesOf(picture, {.output = output}).mask;
        EXPECT_EQ(PieceMap(mask).list.size(), 1);
        if (output == RidgeOutput::Filled)
            EXPECT_GT(overlap(mask, picture < 80), overlapWithEdgesOut(picture < 80, 0.5));
        else
            EXPECT_GE(countBoth(mask, picture < 80), 680 - 20) << "It needs a pixel in each row";
    }
}

TEST(RidgeCanny, PlainCannyFindsTheTwoEdgesInstead)
{
    RidgeParams params = oneScale;
    params.filter.detector = Detector::StepEdge;
    const cv::Mat1b row = ridgesOf(veinsAlong({{90, 10, true}}, 1), params).mask.row(30);
    std::vector<cv::Point> edges;
    cv::findNonZero(row, edges);
    EXPECT_EQ(edges, (std::vector<cv::Point>{{55, 0}, {65, 0}}));
}

TEST(RidgeCanny, DetectsPolarityAndChannelAndIgnoresTheMargin)
{
    const SyntheticLeaf leaf = smallLeaf(1, {.height = 900});
    const LeafMap leaves = findLeaves({leaf.pixels}, {}, {});
    EXPECT_EQ(settledContrast({greyOf(leaf.pixels)}, leaves, {}), (VeinContrast{Channel::Grey, Polarity::Light}));
    EXPECT_EQ(settledContrast({~greyOf(leaf.pixels)}, leaves, {}), (VeinContrast{Channel::Grey, Polarity::Dark}));
    cv::Mat inBlueAlone;
    cv::merge(std::vector<cv::Mat>{pureNoise(20, 900).colRange(0, 675), pureNoise(20, 900).colRange(200, 875),
                                   greyOf(leaf.pixels)},
              inBlueAlone);
    EXPECT_EQ(settledContrast({inBlueAlone}, leaves, {}), (VeinContrast{Channel::Blue, Polarity::Light}));

    cv::Mat1b veinless(leaf.lamina.size(), 240);
    veinless.setTo(70, leaf.lamina);
    EXPECT_TRUE(findRidges({veinless}, findLeaves({veinless}, {}, {}), {}).curves.empty());
}

TEST(RidgeCanny, BadInputGivesAReasonAndOneBitIsOrdinary)
{
    EXPECT_THAT(ridgesOf(cv::Mat1b(80, 80, 200), {}).whyEmpty.english(), HasSubstr("blank"));
    for (const cv::Size size : {cv::Size(1, 1), cv::Size(300, 2), cv::Size(12, 12)})
        EXPECT_THAT(ridgesOf(pureNoise(9)(cv::Rect({}, size)), {}).whyEmpty.english(),
                    HasSubstr("smaller than the filter"));
    EXPECT_THAT(errorOf([] {
                    ridgesOf(pureNoise(3, 50), {.automaticThresholds = false, .lowThreshold = 9, .highThreshold = 4});
                }),
                HasSubstr("low threshold (9) is above the high one (4)"));
    const cv::Mat1b oneBit = veinsAlong({{30, 4, true}}) > 135;
    EXPECT_GT(overlap(ridgesOf(oneBit, {}).mask, ~oneBit), overlapWithEdgesOut(~oneBit, 0.5));
}

TEST(RidgeCanny, APreviewOfEverythingAndAReusedFieldEqualTheFullRun)
{
    const Scan scan{smallLeaf().pixels(cv::Rect(120, 250, 200, 200)).clone()};
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    const Ridges earlier = findRidges(scan, leaves, {});
    RidgePreview preview(scan, leaves);
    for (const RidgeParams& params :
         {RidgeParams{}, RidgeParams{.automaticThresholds = false},
          RidgeParams{.automaticThresholds = false, .lowThreshold = 1}, RidgeParams{.filter = {.sigmaPx = 1}}}) {
        const cv::Mat1b full = findRidges(scan, leaves, params).mask;
        EXPECT_GT(cv::countNonZero(full), scan.size().height) << "The midrib alone crosses it";
        EXPECT_TRUE(same(preview.update(params, scan.frame()).ridges.mask, full));
        EXPECT_TRUE(same(findRidges(scan, leaves, params, {}, &earlier).mask, full));
    }
}

TEST(RidgeCanny, AProfileSuggestsAScaleFromTheWidth)
{
    for (const double width : {4, 10}) {
        const VeinProfile profile =
            profileAcross({veinsAlong({{90, width, true}}, 2)}, Channel::Grey, {35, 40}, {85, 40}).value();
        // Each edge is placed within the pixel that it crosses, which for a thin vein would be too little to ask.
        EXPECT_NEAR(profile.widthPx, width, std::min(1.0, width / 8));
        EXPECT_NEAR(profile.centrePx, 25.3, 0.4);
        EXPECT_EQ(profile.polarity, Polarity::Dark);
    }
    EXPECT_FALSE(profileAcross({cv::Mat1b(50, 50, 9)}, Channel::Grey, {5, 5}, {40, 40}));
}

} // namespace
} // namespace nervure::test
