#include "core/codecs/scan_reader.h"
#include "core/learning/resampling.h"
#include "core/project/project_images.h"
#include "tests/support/fixtures.h"
#include "tests/support/tiffs.h"
#include "tests/support/yardsticks.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

class TiffPictures : public testing::Test {
protected:
    TiffPictures() { cv::split(m_rgb, m_planes); }

    Path saved(const std::vector<cv::Mat>& pages, const std::function<void(TIFF*, size_t)>& describe = {})
    {
        return writeTiff(m_folder / (std::to_string(m_count++) + ".tif"), pages, describe);
    }
    static Scan pageOf(const Path& file, int page) { return readScan({file, "x", page}); }
    static std::string ome(const std::string& images) { return "<OME UUID='here'>" + images + "</OME>"; }
    static std::string image(const std::string& attributes, const std::string& contents = {})
    {
        return "<Image><Pixels " + attributes + '>' + contents + "</Pixels></Image>";
    }

    TemporaryFolder m_folder;
    cv::Mat3b m_rgb = smallLeaf(1, {.height = 640}).pixels;
    std::vector<cv::Mat> m_planes;
    int m_count = 0;
};

TEST_F(TiffPictures, ImageJsChannelsAreOnePictureForEachSlice)
{
    const auto& p = m_planes;
    const Path file =
        saved({p[0], p[1], p[2], ~p[0], ~p[1], ~p[2]}, describedAs("ImageJ=1.54\nimages=6\nchannels=3\nslices=2\n"));
    ASSERT_EQ(countPages(file), 2);
    EXPECT_TRUE(same(pageOf(file, 0).pixels, m_rgb));
    EXPECT_TRUE(same(pageOf(file, 1).pixels, ~m_rgb));
    EXPECT_EQ(countPages(saved(p, describedAs("ImageJ=1.54\nimages=3\nslices=3\n"))), 3);
    const cv::Mat other = greyOf(resampledTo(smallLeaf(2).pixels, m_rgb.size()));
    EXPECT_EQ(countPages(saved({p[0], other}, describedAs("ImageJ=1.11a\nimages=2\nchannels=2\nmode=grayscale\n"))), 2);
    const Path five = saved({p[0], p[1], p[2], p[0], p[1]}, describedAs("ImageJ=1.54\nimages=5\nchannels=5\n"));
    EXPECT_THAT(errorOf([&] { readPixels(five); }), HasSubstr("has 5 channels"));
}

TEST_F(TiffPictures, OmesChannelsAreOnePictureInAnyOrderOfPlanesAndColours)
{
    const auto& p = m_planes;
    const Path slicesFirst =
        saved({p[0], ~p[0], p[1], ~p[1], p[2], ~p[2]},
              describedAs(ome(image("DimensionOrder='XYZCT' SizeC='3' SizeZ='2'", "<TiffData/>"))));
    ASSERT_EQ(countPages(slicesFirst), 2);
    EXPECT_TRUE(same(pageOf(slicesFirst, 1).pixels, ~m_rgb));
    const Path blueFirst = saved(
        {p[2], p[1], p[0]},
        describedAs(ome(image("DimensionOrder='XYCZT' SizeC='3'",
                              "<Channel Color='65535'/><Channel Color='16711935'/><Channel Color='-16776961'/>"))));
    EXPECT_TRUE(same(readPixels(blueFirst), m_rgb));
    const std::string interleaved =
        image("DimensionOrder='XYCZT' SizeC='3' SizeT='2'", "<Channel SamplesPerPixel='3'/>");
    EXPECT_EQ(countPages(saved({m_rgb, ~m_rgb}, describedAs(ome(interleaved)))), 2);
}

TEST_F(TiffPictures, EachOmeImageHasItsOwnScaleOrNone)
{
    const Path file =
        saved(m_planes,
              describedAs(ome(image("PhysicalSizeX='2.5'", "<TiffData IFD='0'/>") + image("", "<TiffData IFD='1'/>") +
                              image("PhysicalSizeX='500' PhysicalSizeXUnit='nm'",
                                    "<TiffData IFD='2'><UUID>here</UUID></TiffData>") +
                              image("PhysicalSizeX='9'", "<TiffData IFD='1'><UUID>another file</UUID></TiffData>"))));
    EXPECT_EQ(pageOf(file, 0).scale, (Scale{2.5, ScaleSource::Ome}));
    EXPECT_FALSE(pageOf(file, 1).scale);
    EXPECT_EQ(pageOf(file, 2).scale, (Scale{0.5, ScaleSource::Ome}));
    for (const char* size : {"PhysicalSizeX='352.78'", "PhysicalSizeX='2' PhysicalSizeY='3'"})
        EXPECT_FALSE(pageOf(saved({m_rgb}, describedAs(ome(image(size)))), 0).scale) << size;
}

TEST_F(TiffPictures, AnUnmarkedPyramidLevelIsNoPageButAnotherLeafOfThatSizeIs)
{
    const cv::Size half = m_rgb.size() / 2;
    EXPECT_EQ(countPages(saved({m_rgb, resampledTo(m_rgb, half)})), 1);
    const Path smallestFirst = saved({resampledTo(m_rgb, half), m_rgb});
    EXPECT_EQ(countPages(smallestFirst), 1);
    EXPECT_TRUE(same(readPixels(smallestFirst), m_rgb));
    EXPECT_EQ(countPages(saved({m_rgb, resampledTo(smallLeaf(2).pixels, half)})), 2);
}

TEST_F(TiffPictures, AStackBehindOneDirectoryGivesEverySliceOrAMessage)
{
    cv::Mat stack;
    cv::vconcat(m_planes, stack);
    const auto promising = [&](int slices) {
        return saved({stack}, [&](TIFF* tiff, size_t) {
            describedAs("ImageJ=1.54\nimages=" + std::to_string(slices) + '\n')(tiff, 0);
            TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, m_rgb.rows);
        });
    };
    const Path file = promising(3);
    ASSERT_EQ(countPages(file), 3);
    for (int slice = 0; slice < 3; ++slice)
        EXPECT_TRUE(same(pageOf(file, slice).pixels, m_planes[slice]));
    EXPECT_THAT(errorOf([&] { readPixels(promising(5)); }), HasSubstr("lacks 2 of its slices"));
    const Path copyOfOne = saved({m_planes[0]}, describedAs("ImageJ=1.54\nimages=3\n"));
    EXPECT_TRUE(same(readPixels(copyOfOne), m_planes[0]));
}

TEST_F(TiffPictures, AFourthSampleIsNoOpacityIfItIsMarkedAsSomethingElse)
{
    const cv::Mat4b pixels = (cv::Mat4b(1, 2) << cv::Vec4b(20, 40, 0, 51), cv::Vec4b(10, 90, 30, 255));
    for (const auto& [kind, first] : {std::pair<uint16_t, cv::Vec3b>(EXTRASAMPLE_UNSPECIFIED, {20, 40, 0}),
                                      {EXTRASAMPLE_UNASSALPHA, {208, 212, 204}},
                                      {EXTRASAMPLE_ASSOCALPHA, {224, 244, 204}}}) {
        const Path file = saved(
            {pixels}, [extra = kind](TIFF* tiff, size_t) { TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &extra); });
        EXPECT_TRUE(same(readPixels(file), (cv::Mat3b(1, 2) << first, cv::Vec3b(10, 90, 30)))) << kind;
    }
    EXPECT_EQ(readPixels(saved({pixels})).at<cv::Vec3b>(0, 0), cv::Vec3b(208, 212, 204)) << "With no word on it";
}

TEST_F(TiffPictures, UncompressedLumaAndChromaGiveTheirColours)
{
    cv::Mat stored;
    cv::cvtColor(m_rgb, stored, cv::COLOR_RGB2YCrCb);
    cv::mixChannels(stored.clone(), stored, std::vector{1, 2, 2, 1});
    const Path file = saved({stored}, [](TIFF* tiff, size_t) {
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR);
        TIFFSetField(tiff, TIFFTAG_YCBCRSUBSAMPLING, 1, 1);
    });
    // Each of the two conversions rounds.
    EXPECT_LE(cv::norm(readPixels(file), m_rgb, cv::NORM_INF), 2);
}

TEST_F(TiffPictures, ADamagedJpegInsideIsRefused)
{
    const Path file =
        saved({m_rgb}, [](TIFF* tiff, size_t) { TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_JPEG); });
    const cv::Mat sound = readPixels(file);
    EXPECT_GT(cv::PSNR(sound, m_rgb), psnrOnePixelOut(m_rgb));
    QByteArray bytes = bytesOf(file);
    const qsizetype scanHeader = bytes.indexOf("\xff\xda");
    bytes[scanHeader + bytes[scanHeader + 3]] = 0;
    EXPECT_TRUE(same(readPixels(writeBytes(file, bytes)), sound)) << "A harmless warning";
    bytes.replace(bytes.size() / 2, 2, "\xff\xd9");
    EXPECT_THAT(errorOf([&] { readPixels(writeBytes(file, bytes)); }), HasSubstr("cut off or damaged"));
}

TEST_F(TiffPictures, ACamerasExposureMayBeInTheFirstDirectoryOrInXmp)
{
    const auto at300Dpi = [&](const std::function<void(TIFF*)>& more) {
        return pageOf(saved({m_rgb},
                            [&](TIFF* tiff, size_t) {
                                TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 300.0);
                                TIFFSetField(tiff, TIFFTAG_YRESOLUTION, 300.0);
                                more(tiff);
                            }),
                      0)
            .scale;
    };
    EXPECT_DOUBLE_EQ(at300Dpi([](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_MAKE, "Scanner"); }).value().dpi(), 300);
    EXPECT_FALSE(at300Dpi([](TIFF* tiff) {
        static std::string name = "ExposureTime";
        const TIFFFieldInfo field{EXIFTAG_EXPOSURETIME, 1, 1, TIFF_RATIONAL, FIELD_CUSTOM, 1, 0, name.data()};
        TIFFMergeFieldInfo(tiff, &field, 1);
        TIFFSetField(tiff, EXIFTAG_EXPOSURETIME, 0.01);
    }));
    EXPECT_FALSE(at300Dpi([](TIFF* tiff) {
        const std::string xmp = "<rdf:Description exif:FNumber='56/10'/>";
        TIFFSetField(tiff, TIFFTAG_XMLPACKET, static_cast<uint32_t>(xmp.size()), xmp.data());
    }));
}

TEST_F(TiffPictures, AProjectThatHasAChannelAsAnImageStillOpensThatChannel)
{
    const Path file = saved(m_planes, describedAs("ImageJ=1.54\nimages=3\nchannels=3\n"));
    for (int channel = 0; channel < 3; ++channel) {
        const ProjectImage image{.source = {file, "x", channel},
                                 .fileHash = hashOfFile(file),
                                 .pixelHash = hashOfPixels(m_planes[channel]),
                                 .labels = LabelMap(m_rgb.size())};
        EXPECT_TRUE(same(readProjectImage(image).pixels, m_planes[channel]));
    }
    EXPECT_TRUE(same(readProjectImage(inspectImages({file}).images.at(0)).pixels, m_rgb));
}

} // namespace
} // namespace nervure::test
