#include "core/codecs/image_encoder.h"
#include "core/image/masks.h"
#include "core/learning/tracing.h"
#include "core/methods/imported/imported_mask.h"
#include "core/run/label_reading.h"
#include "tests/support/fixtures.h"
#include "tests/support/phantoms.h"
#include "tests/support/tiffs.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

using Colours = std::vector<cv::Scalar>;
using enum LabelKind;

const cv::Scalar white = cv::Scalar::all(255);
const cv::Scalar red(255, 0, 0, 255);
const cv::Scalar green(0, 255, 0, 255);
const cv::Scalar blue(0, 0, 255, 255);

cv::Mat painted(const cv::Mat1b& classes, const Colours& colours, int channels = 3)
{
    cv::Mat picture(classes.size(), CV_8UC(channels));
    for (size_t index = 0; index < colours.size(); ++index)
        picture.setTo(colours[index], classes == static_cast<int>(index));
    return picture;
}

class LabelReadings : public testing::Test {
protected:
    Path saved(const cv::Mat& pixels) { return writePng(m_folder / (std::to_string(m_count++) + ".png"), pixels); }
    Path withPalette(const cv::Mat1b& indices, const std::vector<cv::Vec3b>& colours)
    {
        return writeBytes(saved(indices), encodePalettePng(indices, colours));
    }
    Path withInvertedTable(const cv::Mat1b& values)
    {
        return writeTiff(saved(values), {values},
                         [](TIFF* tiff, size_t) { TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE); });
    }
    cv::Mat1b read(const LabelFiles& files) const { return readCertainLabels(files, m_scan, m_leaves).dense(); }
    std::string refusalOf(const LabelFiles& files) const
    {
        return errorOf([&] { read(files); });
    }
    cv::Mat1b swapped() const { return (3 - m_strokes) & (m_strokes != 0); }
    /// The midvein is 1, and the secondaries are 2.
    cv::Mat1b orders() const { return (m_veins & 2) - (opened(m_veins, 2) & 1); }

    TemporaryFolder m_folder;
    int m_count = 0;
    SyntheticLeaf m_leaf = smallLeaf();
    Scan m_scan = scanOf(m_leaf.pixels);
    LeafMap m_leaves = findLeaves(m_scan, {}, {});
    cv::Mat1b m_strokes = exampleStrokes(m_leaf, 1).dense();
    cv::Mat1b m_veins = m_leaf.majorVeins;
    cv::Mat1b m_traced = labelsOfTracing(m_veins, m_leaves).dense();
};

TEST_F(LabelReadings, LabelsReadAlikeHoweverTheyWereSaved)
{
    const auto grey = cv::Scalar::all;
    cv::Mat onPhotograph = m_leaf.pixels.clone();
    painted(m_strokes, {white, red, green}).copyTo(onPhotograph, m_strokes);
    for (const Path& file : {saved(m_strokes), withInvertedTable(m_strokes),
                             withPalette(m_strokes, {{255, 255, 255}, {255, 0, 0}, {0, 0, 255}}),
                             withPalette(m_strokes, {{0, 0, 0}, {127, 127, 127}, {255, 255, 255}}),
                             withPalette(2 - m_strokes, {{255, 255, 255}, {128, 128, 128}, {0, 0, 0}}),
                             withPalette(2 - m_strokes, {{0, 0, 255}, {255, 255, 0}, {255, 255, 255}}),
                             saved(painted(m_strokes, {grey(0), grey(127), white}, 1)),
                             saved(painted(m_strokes, {white, grey(127), grey(0)}, 1)),
                             saved(painted(m_strokes, {grey(0), {255, 0, 0, 180}, {0, 255, 0, 180}}, 4)),
                             saved(painted(m_strokes, {grey(0), {255, 225, 25}, {0, 130, 200}})), saved(onPhotograph)})
        EXPECT_TRUE(same(read({Labels, file}), m_strokes)) << file.filename();
    EXPECT_TRUE(same(read({Labels, saved(painted(m_traced, {grey(0), grey(127), white}, 1))}), m_traced));
}

TEST_F(LabelReadings, TracingsReadAlikeHoweverTheyWereSaved)
{
    cv::Mat onPhotograph = m_leaf.pixels.clone();
    onPhotograph.setTo(red, m_veins);
    const cv::Mat1b ones = m_veins / 255;
    for (const Path& file :
         {saved(m_veins), saved(~m_veins), saved(ones), saved(2 - ones), withInvertedTable(m_veins),
          saved(painted(ones, {white, red})), saved(painted(ones, {{}, white}, 4)),
          saved(painted(ones, {{}, {0, 0, 0, 255}}, 4)), saved(orders()), saved(painted(orders(), {white, red, blue})),
          saved(painted(orders(), {{}, white, blue}, 4)), saved(onPhotograph)})
        EXPECT_TRUE(same(read({Tracing, file}), m_traced)) << file.filename();

    cv::Mat onGrey = rgbOf(greyOf(m_leaf.pixels));
    EXPECT_TRUE(same(read({Tracing, saved(onGrey.setTo(red, m_veins))}), m_traced));

    const Path lossy = writeBytes(m_folder / "copy.jpg", encodeImage(onPhotograph, ImageFormat::Jpeg));
    const cv::Mat1b found = read({Tracing, lossy}) == 1;
    // JPEG keeps colour at half size, which can move the ink's edge but not its middle.
    EXPECT_EQ(cv::countNonZero((m_traced == 1) & ~dilated(found, 2)), 0);
    EXPECT_EQ(cv::countNonZero(eroded(m_traced == 1, 1) & ~found), 0);
    EXPECT_EQ(cv::countNonZero(found & ~dilated(m_veins, 2)), 0);
}

TEST_F(LabelReadings, MasksReadAlikeHoweverTheyWereSaved)
{
    for (const cv::Mat& picture : {painted(m_veins / 255, {{}, white}, 4), painted(orders(), {{}, white, blue}, 4),
                                   painted(orders(), {white, red, green}), cv::Mat(orders())})
        EXPECT_TRUE(same(veinsOfMask(readPixels(saved(picture))), m_veins)) << "form " << m_count;
    for (const cv::Mat& picture : {cv::Mat(m_strokes), cv::Mat(m_traced), painted(m_traced, {white, red, green})})
        EXPECT_THAT(errorOf([&] { veinsOfMask(picture); }), HasSubstr("not a mask of veins"));
}

TEST_F(LabelReadings, ADenseNetworkIsToldFromItsAreoles)
{
    cv::Mat1b net(200, 200, 255);
    for (const cv::Rect& cell : tilesOf({0, 0, 200, 200}, 20))
        net(grown(cell, -3)) = 0;
    m_scan = scanOf(net);
    m_leaves = LeafMap::wholeFrame(net.size());
    for (const cv::Mat1b& form : {net, cv::Mat1b(~net)})
        EXPECT_TRUE(same(read({Tracing, saved(form)}) == 1, net));
}

TEST_F(LabelReadings, BackgroundFirstIsNamedAndAnOptionSettlesIt)
{
    EXPECT_THAT(refusalOf({Labels, saved(swapped())}), HasSubstr("--vein-class 2"));
    EXPECT_TRUE(same(read({.file = saved(swapped()), .conventions = {2}}), m_strokes));
    EXPECT_TRUE(same(read({.file = saved(swapped()), .conventions = {1}}), swapped()));
    EXPECT_TRUE(same(read({Labels, writeBytes(m_folder / "own.png", labelFileBytes(LabelMap(swapped())))}), swapped()));
}

TEST_F(LabelReadings, TheWrongKindOrSizeIsRefusedWithTheCause)
{
    EXPECT_THAT(refusalOf({Labels, saved(m_veins)}), HasSubstr("with --tracings"));
    EXPECT_THAT(refusalOf({Labels, saved(m_veins / 255)}), HasSubstr("with --tracings"));
    EXPECT_THAT(refusalOf({Labels, saved(m_leaf.pixels)}), HasSubstr("not a label image"));
    EXPECT_THAT(refusalOf({Tracing, saved(m_strokes)}), HasSubstr("with --labels"));
    EXPECT_THAT(refusalOf({Tracing, saved(painted(m_strokes, {{}, red, green}, 4))}), HasSubstr("with --labels"));
    for (const cv::Mat& picture : {cv::Mat(m_leaf.pixels), cv::Mat(~m_leaf.pixels), cv::Mat(m_traced)})
        EXPECT_THAT(refusalOf({Tracing, saved(picture)}), HasSubstr("more than two shades"));
    EXPECT_THAT(refusalOf({Tracing, saved(m_veins.rowRange(0, 99))}), HasSubstr("same size"));
    EXPECT_THAT(refusalOf({Labels, saved(orders())}), HasSubstr("with --tracings"));
    EXPECT_THAT(refusalOf({Labels, saved(m_veins & 2)}), HasSubstr("with --tracings"));
    EXPECT_THAT(refusalOf({Labels, saved(swapped() & 1)}), HasSubstr("--vein-class 2"));
    cv::Mat1b touching = dilated(m_strokes == 1, 4) & 2;
    touching.setTo(1, m_strokes == 1);
    cv::Mat1b threeClasses = m_strokes.clone();
    threeClasses.rowRange(0, 250).setTo(3, m_strokes.rowRange(0, 250) == 2);
    for (const cv::Mat& picture : {cv::Mat(touching), cv::Mat(threeClasses), painted(m_strokes, {white, {1}, {0}}, 1)})
        EXPECT_NE(refusalOf({Tracing, saved(picture)}), "");
    const cv::Mat1b onlyOnVeins = m_strokes & 1;
    EXPECT_THAT(refusalOf({Tracing, saved(onlyOnVeins)}), HasSubstr("with --labels"));
    EXPECT_TRUE(same(read({Labels, saved(onlyOnVeins)}), onlyOnVeins));
}

TEST_F(LabelReadings, WhatWasDrawnBeforeOrAfterAPhotographWasTurnedFindsItsPlace)
{
    const cv::Mat1b half =
        m_traced & ~cv::Mat1b(Region{{0, 0, 480, 300}, cv::Mat1b(300, 480, 255)}.within(m_scan.frame()));
    for (const auto& [orientation, undo] : {std::pair(6, 8), {8, 6}, {3, 3}, {2, 2}}) {
        SCOPED_TRACE(orientation);
        m_scan.orientation = orientation;
        const auto stored = [&, back = undo](const cv::Mat& picture) { return saved(upright(picture.clone(), back)); };
        for (const Path& file : {stored(m_strokes), saved(m_strokes)})
            EXPECT_TRUE(same(read({Labels, file}), m_strokes));
        EXPECT_TRUE(same(read({Tracing, stored(m_veins), stored(half != 0)}), half));
    }
    const cv::Mat1b offVeins = m_strokes & 2;
    EXPECT_THAT(refusalOf({Labels, saved(offVeins)}), HasSubstr("--drawn-on"));
    EXPECT_TRUE(
        same(read({.file = saved(upright(offVeins, 2)), .conventions = {.frame = LabelFrame::Stored}}), offVeins));
}

TEST_F(LabelReadings, ARegionIsTheMarkedPartWhicheverWayItIsShown)
{
    cv::Mat1b region(m_scan.size(), 0);
    region.rowRange(200, 330) = 255;
    const cv::Mat1b expected = m_traced & region;
    const Path whole = saved(m_veins);
    std::vector<cv::Vec3b> inverted(256);
    for (int index = 0; index < 256; ++index)
        inverted[index] = cv::Vec3b::all(255 - index);
    for (const Path& file : {saved(region), withInvertedTable(region), withPalette(region, inverted)})
        EXPECT_TRUE(same(read({Tracing, whole, file}), expected));
    EXPECT_TRUE(same(read({Tracing, saved(m_veins & region), saved(~region)}), expected));
}

} // namespace
} // namespace nervure::test
