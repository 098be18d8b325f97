#include "core/base/random.h"
#include "core/rulers/ruler.h"
#include "core/rulers/scale_bar.h"
#include "tests/support/fixtures.h"
#include "tests/support/scenes.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

/// Every so many ticks is longer by so many pixels.
using Lengths = std::vector<std::pair<int, int>>;
const Lengths millimetres{{1, 24}, {5, 10}, {10, 12}};
const Lengths sixteenths{{1, 20}, {2, 8}, {4, 8}, {8, 8}, {16, 10}};
constexpr double pxPerMm = 8;

/// Drawn four times as large, so that ticks can lie between pixels.
cv::Mat3b withTicks(cv::Mat3b picture, double spacing, const Lengths& lengths, int row = 740)
{
    constexpr int zoom = 4;
    cv::Mat1b ink(70 * zoom, 700 * zoom, uchar{0});
    for (int tick = 0; tick * spacing < 690; ++tick) {
        int length = 0;
        for (const auto& [every, extra] : lengths)
            length += tick % every == 0 ? extra : 0;
        ink(cv::Rect(cvRound((4 + tick * spacing) * zoom), 0, 6, length * zoom)) = 255;
    }
    cv::resize(ink, ink, {}, 1.0 / zoom, 1.0 / zoom, cv::INTER_AREA);
    cv::Mat3b strip = picture(cv::Rect(cv::Point(50, row - 20), ink.size()));
    paint(strip, {40, 40, 40}, ink);
    return picture;
}

cv::Mat3b sheet()
{
    return cv::Mat3b(800, 800, paperColour);
}

std::optional<Scale> scaleRead(const cv::Mat& pixels, std::optional<Scale> stated = {})
{
    return withScaleOfRuler({pixels, stated}).scale;
}

TEST(Rulers, AreReadAtAnyAngleSizeAndPolarity)
{
    const std::array rulers{withTicks(leafOnPaper().pixels, pxPerMm, millimetres),
                            withTicks(leafOnPaper().pixels, pxPerMm * 0.7 * 25.4 / 16, sixteenths),
                            withTicks(sheet(), pxPerMm / 2, {{1, 12}, {2, 10}, {10, 10}, {20, 12}})};
    Random random{1};
    for (int trial = 0; trial < 18; ++trial) {
        SCOPED_TRACE(trial);
        cv::Mat3b picture = rulers.at(trial % rulers.size()).clone();
        if (random.chance(0.5))
            cv::flip(picture, picture, 1);
        const double zoom = random.uniform(0.9, 1.8);
        const int side = cvCeil(1150 * zoom);
        cv::Mat1d turn = cv::getRotationMatrix2D({400, 400}, random.uniform(0, 360), zoom);
        turn.col(2) += side / 2.0 - 400;
        cv::warpAffine(picture, picture, turn, {side, side}, cv::INTER_CUBIC, cv::BORDER_CONSTANT, paperColour);
        const std::optional<Scale> scale = scaleRead(random.chance(0.3) ? cv::Mat(~picture) : picture);
        ASSERT_TRUE(scale);
        EXPECT_EQ(scale->source, ScaleSource::RulerFound);
        EXPECT_NEAR(scale->mmPerPx() * pxPerMm * zoom * (trial % rulers.size() == 1 ? 0.7 : 1), 1, 0.005);
    }
}

TEST(Rulers, TheirTicksAreWhereThePictureHasThem)
{
    const Scan scan = withScaleOfRuler({withTicks(sheet(), pxPerMm, millimetres)});
    ASSERT_TRUE(scan.ruler);
    EXPECT_GT(scan.ruler->ticks.size(), 70);
    for (const Ruler::Tick& tick : scan.ruler->ticks) {
        const double count = (tick.foot.x - 54.25) / pxPerMm;
        EXPECT_NEAR(count, std::round(count), 0.1);
        EXPECT_EQ(tick.isWhole, cvRound(count) % 10 == 0);
    }
}

TEST(Rulers, ComeAheadOfATagUnlessThatFitsAnotherUnit)
{
    const cv::Mat3b picture = withTicks(sheet(), pxPerMm, millimetres);
    EXPECT_EQ(scaleRead(picture, Scale{Scale::umPerInch / 300, ScaleSource::Dpi})->source, ScaleSource::RulerFound);
    for (const Scale stated : {Scale{10 / pxPerMm, ScaleSource::Ome}, Scale{2540 / pxPerMm, ScaleSource::Dpi}})
        EXPECT_EQ(scaleRead(picture, stated), stated);
}

TEST(Rulers, GiveNoScaleIfTheUnitIsInDoubt)
{
    const cv::Mat3b onlyFives = withTicks(sheet(), pxPerMm, {{1, 24}, {5, 14}});
    const Scale fitting{1000 / pxPerMm, ScaleSource::Dpi};
    EXPECT_EQ(scaleRead(onlyFives), std::nullopt);
    EXPECT_EQ(scaleRead(onlyFives, fitting), fitting);
    EXPECT_EQ(scaleRead(onlyFives, Scale{1.4 * fitting.umPerPx, ScaleSource::Dpi}), std::nullopt);
    EXPECT_EQ(scaleRead(withTicks(withTicks(sheet(), pxPerMm, millimetres), 1.3 * pxPerMm, millimetres, 300)),
              std::nullopt);

    cv::Mat3b slanted;
    cv::warpPerspective(withTicks(sheet(), pxPerMm, millimetres, 100), slanted,
                        cv::Matx33d(1, 0, 0, 0, 1, 0, 2.5e-4, 0, 1), {800, 800}, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    EXPECT_EQ(scaleRead(slanted), std::nullopt);
}

TEST(Rulers, AreNotSeenInGridsCombsOrTissue)
{
    cv::Mat3b grid = sheet();
    for (int line = 0; line < 100; ++line) {
        const cv::Scalar tone = cv::Scalar::all(line % 10 == 0 ? 60 : line % 5 == 0 ? 120 : 180);
        grid.row(8 * line).setTo(tone);
        grid.col(8 * line).setTo(tone);
    }
    const Scale stated{40, ScaleSource::Dpi};
    for (const cv::Mat3b& picture :
         {grid, withTicks(sheet(), pxPerMm, {{1, 30}}), stainedField({600, 600}), cv::Mat3b(20, 900, paperColour)})
        EXPECT_EQ(scaleRead(picture, stated), stated);
}

TEST(ScaleBars, AreFoundFromAClickOnOrNearThem)
{
    for (const bool serifs : {false, true}) {
        cv::Mat3b picture = stainedField({600, 400});
        const cv::Rect bar(380, 360, 173, 6);
        picture(bar) = cv::Vec3b::all(0);
        for (const int x : serifs ? std::vector{bar.x, bar.br().x - 2} : std::vector<int>())
            picture(cv::Rect(x, 354, 2, 18)) = cv::Vec3b::all(0);
        cv::putText(picture, "200 um", {410, 348}, cv::FONT_HERSHEY_SIMPLEX, 0.7, cv::Scalar::all(0), 2);
        for (const cv::Point click : {cv::Point(400, 362), {500, 369}})
            EXPECT_EQ(scaleBarAt(picture, click, 6).value_or(cv::Rect()).width, bar.width);
        for (int x = 20; x < 340; x += 20)
            EXPECT_EQ(scaleBarAt(picture, {x, x}, 6), std::nullopt);
    }
    const cv::Mat upright = withTicks(sheet(), pxPerMm, millimetres).t();
    EXPECT_EQ(scaleBarAt(upright, {730, 54 + 160}, 3), std::nullopt);
}

} // namespace
} // namespace nervure::test
