#include "core/codecs/image_decoder.h"
#include "core/codecs/image_encoder.h"
#include "core/codecs/scan_reader.h"
#include "core/codecs/tiff_handle.h"
#include "core/codecs/vips_handle.h"
#include "core/image/eight_bits.h"
#include "tests/support/fixtures.h"
#include "tests/support/tiffs.h"
#include "tests/support/yardsticks.h"

#include <QtEndian>

namespace nervure::test {
namespace {

class ImageReading : public testing::Test {
protected:
    /// `name` may end in libvips's [options].
    Path saved(const std::string& name, const cv::Mat& pixels,
               const std::function<void(VipsImage*)>& prepare = {}) const
    {
        startVips();
        const VipsBandFormat format = pixels.depth() == CV_8U    ? VIPS_FORMAT_UCHAR
                                      : pixels.depth() == CV_16U ? VIPS_FORMAT_USHORT
                                                                 : VIPS_FORMAT_FLOAT;
        const VipsHandle<VipsImage> image(vips_image_new_from_memory_copy(
            pixels.data, pixels.total() * pixels.elemSize(), pixels.cols, pixels.rows, pixels.channels(), format));
        const bool deep = pixels.depth() == CV_16U;
        image->Type = pixels.channels() < 3 ? (deep ? VIPS_INTERPRETATION_GREY16 : VIPS_INTERPRETATION_B_W)
                                            : (deep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB);
        if (prepare)
            prepare(image.get());
        EXPECT_EQ(vips_image_write_to_file(image.get(), (m_folder / name).c_str(), nullptr), 0) << vips_error_buffer();
        return m_folder / name.substr(0, name.find('['));
    }

    cv::Mat scaled(int depth, double gain) const
    {
        cv::Mat result;
        m_rgb.convertTo(result, depth, gain);
        return result;
    }

    static std::string refusalOf(const Path& path)
    {
        return errorOf([&] { readPixels(path); });
    }
    static std::optional<Scale> scaleIn(const Path& path) { return readScan(ImageSource::ofFile(path)).scale; }

    TemporaryFolder m_folder;
    cv::Mat3b m_rgb = smallLeaf(1, {.height = 320}).pixels;
};

TEST_F(ImageReading, LosslessFormsGiveTheSamePixels)
{
    for (const char* name : {"a.png", "b.png[interlace]", "a.tif[compression=lzw]", "b.tif[tile,pyramid]",
                             "c.tif[bigtiff]", "a.webp[lossless]", "a.jp2[lossless]", "a.bmp"})
        EXPECT_TRUE(same(readPixels(saved(name, m_rgb)), m_rgb)) << name;
    EXPECT_TRUE(same(readPixels(saved("16.png", scaled(CV_16U, 257))), m_rgb));
    EXPECT_TRUE(same(readPixels(saved("12in16.tif", scaled(CV_16U, 16))), m_rgb));
    EXPECT_TRUE(same(readPixels(saved("float.tif", scaled(CV_32F, 1 / 255.0))), m_rgb));
    EXPECT_TRUE(same(readPixels(saved("grey.png", rgbOf(greyOf(m_rgb)))), greyOf(m_rgb)));
}

TEST_F(ImageReading, LossyFormsGiveNearlyTheSame)
{
    for (const char* name :
         {"a.jpg[Q=95]", "b.jpg[Q=95,interlace]", "a.heic[Q=90,bitdepth=8]", "cmyk.jpg[Q=95,profile=cmyk]"})
        EXPECT_GT(cv::PSNR(readPixels(saved(name, m_rgb)), m_rgb), psnrOnePixelOut(m_rgb)) << name;
}

TEST_F(ImageReading, TakesAnyFileName)
{
    for (const char* name : {"a[1].png", "100% %d.jpg", "Blätter 葉.tif", "-x", "latin\xe4.png"})
        EXPECT_TRUE(same(readPixels(writePng(m_folder / name, m_rgb)), m_rgb)) << name;
}

TEST_F(ImageReading, AppliesEveryOrientation)
{
    const cv::Mat1b stored = (cv::Mat1b(2, 3) << 1, 2, 3, 4, 5, 6);
    const std::vector<std::vector<uchar>> shown{{1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1},
                                                {4, 5, 6, 1, 2, 3}, {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3},
                                                {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
    for (int tag = 1; tag <= 8; ++tag) {
        const Path file = writeTiff(m_folder / "pages.tif", {stored},
                                    [=](TIFF* tiff, size_t) { TIFFSetField(tiff, TIFFTAG_ORIENTATION, tag); });
        EXPECT_TRUE(same(readPixels(file), cv::Mat(shown[tag - 1]).reshape(1, tag <= 4 ? 2 : 3))) << tag;
    }
}

TEST_F(ImageReading, PutsTransparentPartsOnWhite)
{
    const cv::Mat4b rgba = (cv::Mat4b(1, 2) << cv::Vec4b(0, 0, 0, 0), cv::Vec4b(10, 90, 30, 255));
    EXPECT_TRUE(
        same(readPixels(saved("a.png", rgba)), (cv::Mat3b(1, 2) << cv::Vec3b(255, 255, 255), cv::Vec3b(10, 90, 30))));
}

TEST_F(ImageReading, UnpacksTwelveBits)
{
    const cv::Mat1b packed = (cv::Mat1b(1, 3) << 0xff, 0xf1, 0x20);
    const Path file = writeTiff(m_folder / "pages.tif", {packed}, [](TIFF* tiff, size_t) {
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 2);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 12);
    });
    EXPECT_TRUE(same(readPixels(file), (cv::Mat1b(1, 2) << 0xff, 0x12)));
}

TEST_F(ImageReading, KeepsTheDetailOfAFaintDeepImage)
{
    const cv::Mat1w faint = (cv::Mat1w(1, 3) << 30000, 30020, 30100);
    EXPECT_TRUE(same(eightBitPixels(faint), (cv::Mat1b(1, 3) << 0, 51, 255)));
}

TEST_F(ImageReading, AFewHotOrDeadPixelsChangeNoOthers)
{
    for (const auto& [depth, gain, stray] : {std::tuple(CV_16U, 16.0, 65535.0),
                                             {CV_16U, 16, 5000},
                                             {CV_16U, 4, 65535},
                                             {CV_32F, 1 / 255.0, 1e30},
                                             {CV_32F, 1 / 255.0, -9999}}) {
        cv::Mat samples = scaled(depth, gain);
        const cv::Rect spot(5, 5, 2, 1);
        samples(spot) = cv::Scalar::all(stray);
        cv::Mat3b expected = m_rgb.clone();
        expected(spot) = cv::Vec3b::all(stray > 0 ? 255 : 0);
        EXPECT_TRUE(same(eightBitPixels(samples), expected)) << stray;
    }
    cv::Mat samples = scaled(CV_16U, 16);
    samples.col(0) = cv::Scalar::all(65535);
    EXPECT_TRUE(same(eightBitPixels(samples).colRange(1, m_rgb.cols), m_rgb.colRange(1, m_rgb.cols)));
}

TEST_F(ImageReading, EachFullPageIsAnImage)
{
    const cv::Mat1b grey = greyOf(m_rgb);
    const Path file = writeTiff(m_folder / "pages.tif", {grey, cv::Mat1b(150, 150, 7), cv::Mat1b(~grey)},
                                [](TIFF* tiff, size_t page) {
                                    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, page == 1 ? FILETYPE_REDUCEDIMAGE : 0);
                                });
    EXPECT_EQ(countPages(file), 2);
    EXPECT_TRUE(same(readScan({file, "x", 1}).pixels, ~grey));
    EXPECT_THAT(refusalOf(writeBytes(file, bytesOf(file).chopped(20000))), HasSubstr("cut off"));
}

TEST_F(ImageReading, RefusesCutOffFilesByName)
{
    for (const char* name : {"a.png", "a.jpg", "b.jpg[interlace]", "a.tif", "a.webp", "a.jp2", "a.bmp", "a.heic"}) {
        const Path file = saved(name, m_rgb);
        const QByteArray bytes = bytesOf(file);
        EXPECT_THAT(refusalOf(writeBytes(file, bytes.left(bytes.size() * 7 / 10))),
                    HasSubstr(displayName(file) + " is cut off"));
    }
    const QByteArray jpeg = bytesOf(saved("c.jpg", m_rgb));
    EXPECT_THAT(refusalOf(writeBytes(m_folder / "ended.jpg", jpeg.left(jpeg.size() * 7 / 10) + "\xff\xd9")),
                HasSubstr("cut off"));
    EXPECT_THAT(refusalOf(writeBytes(m_folder / "empty.tif", {})), HasSubstr("empty.tif is empty"));
    EXPECT_THAT(refusalOf(writeBytes(m_folder / "a.pdf", "%PDF-1.4 and so on")), HasSubstr("a.pdf is not a TIFF"));
}

TEST_F(ImageReading, TellsWhatIsUnsupportedFromWhatIsCutOff)
{
    const auto refusalWith = [&](const Path& file, const QByteArray& old, const QByteArray& changed) {
        QByteArray bytes = bytesOf(file);
        EXPECT_TRUE(bytes.contains(old)) << file;
        return refusalOf(writeBytes(m_folder / "x", bytes.replace(bytes.indexOf(old), old.size(), changed)));
    };
    const auto unsupported = testing::StartsWith("x uses a compression or layout");
    const Path jpeg = saved("a.jpg[strip]", m_rgb);
    const QByteArray baseline = QByteArray::fromHex("ffc0 0011 08");
    EXPECT_THAT(refusalWith(jpeg, baseline, QByteArray::fromHex("ffc3 0011 08")), unsupported) << "Lossless";
    EXPECT_THAT(refusalWith(jpeg, baseline, QByteArray::fromHex("ffc1 0011 0c")), unsupported) << "12 bits";
    EXPECT_THAT(refusalOf(writeBytes(jpeg, bytesOf(jpeg).left(100))), HasSubstr("cut off"));

    const Path inks = saved("a.tif", cv::Mat4b(40, 40, cv::Vec4b(1, 2, 3, 4)),
                            [](VipsImage* image) { image->Type = VIPS_INTERPRETATION_CMYK; });
    const QByteArray compression = QByteArray::fromHex("0301 0300 01000000");
    EXPECT_THAT(refusalWith(inks, compression + '\1', compression + 'c'), unsupported);

    // These are whole, and their decoders do not say what is wrong.
    const auto either = testing::StartsWith("x is damaged, or uses");
    EXPECT_THAT(refusalWith(saved("a.heic[bitdepth=8]", m_rgb), "hvc1", "abcd"), either);
    EXPECT_THAT(refusalWith(saved("a.jp2", m_rgb), "\xff\x4f\xff\x51", "abcd"), either);
    EXPECT_THAT(refusalWith(saved("a.bmp", m_rgb), QByteArray::fromHex("0100 1800"), QByteArray::fromHex("0100 0700")),
                either);
}

TEST_F(ImageReading, AcceptsTheHarmlessQuirksOfPhonesButNoDamageBehindThem)
{
    QByteArray jpeg = bytesOf(saved("a.jpg[strip]", m_rgb));
    const cv::Mat clean = readPixels(m_folder / "a.jpg");
    const qsizetype scanHeader = jpeg.indexOf("\xff\xda");
    jpeg[scanHeader + jpeg[scanHeader + 3]] = 0;
    EXPECT_TRUE(same(readPixels(writeBytes(m_folder / "b.jpg", jpeg)), clean));
    jpeg.insert(jpeg.indexOf("\xff\xdb"), QByteArray(2, '\0'));
    jpeg.insert(jpeg.size() - 2, QByteArray(40, '\0'));
    EXPECT_TRUE(same(readPixels(writeBytes(m_folder / "padded.jpg", jpeg)), clean));

    const qsizetype middle = jpeg.size() / 2;
    EXPECT_THAT(refusalOf(writeBytes(m_folder / "lost.jpg", jpeg.left(middle) + jpeg.mid(middle + 900))),
                HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(writeBytes(m_folder / "twice.jpg", jpeg.left(middle) + jpeg.mid(middle - 900))),
                HasSubstr("damaged"));
}

TEST_F(ImageReading, RefusesAHugeImageFromItsHeader)
{
    QByteArray png = encodeImage(m_rgb, ImageFormat::Png);
    qToBigEndian<uint32_t>(31623, png.data() + 16);
    qToBigEndian<uint32_t>(31623, png.data() + 20);
    EXPECT_THAT(refusalOf(writeBytes(m_folder / "a.png", png)), HasSubstr("limit of 1,000 megapixels"));
}

TEST_F(ImageReading, MasksKeepTheirScaleOrItsAbsence)
{
    for (const ImageFormat format : {ImageFormat::Png, ImageFormat::Tiff}) {
        EXPECT_NEAR(scaleIn(writeBytes(m_folder / "a", encodeImage(m_rgb, format, Scale{2.5, ScaleSource::Ruler})))
                        .value()
                        .umPerPx,
                    2.5, 1e-5);
        EXPECT_FALSE(scaleIn(writeBytes(m_folder / "b", encodeImage(m_rgb, format))));
    }
    EXPECT_EQ(TiffHandle(m_folder / "b").field<uint16_t>(TIFFTAG_RESOLUTIONUNIT), RESUNIT_NONE);
    EXPECT_FALSE(encodeImage(m_rgb, ImageFormat::Png).contains("pHYs"));
}

TEST_F(ImageReading, WhatIsEncodedComesBackTheSame)
{
    cv::RNG random(1);
    for (const ImageFormat format : {ImageFormat::Png, ImageFormat::Tiff}) {
        for (const int type : {CV_8UC1, CV_8UC3, CV_16UC1}) {
            cv::Mat whole(300, 90, type);
            random.fill(whole, cv::RNG::UNIFORM, 0, type == CV_16UC1 ? 65536 : 256);
            for (const cv::Rect& part : {cv::Rect(0, 0, 90, 300), cv::Rect(3, 5, 41, 129), cv::Rect(7, 7, 1, 1)}) {
                const Path file = writeBytes(m_folder / "a", encodeImage(whole(part), format));
                EXPECT_TRUE(same(decodeImage(ImageSource::ofFile(file)).samples, whole(part))) << type << part;
            }
        }
    }
}

TEST_F(ImageReading, TrustsAScannersDpiButNotACameras)
{
    const auto at300Dpi = [](const char* tag, const char* value) {
        return [=](VipsImage* image) {
            image->Xres = image->Yres = 300 / 25.4;
            vips_image_set_string(image, tag, value);
        };
    };
    EXPECT_NEAR(scaleIn(saved("scanner.jpg", m_rgb, at300Dpi("exif-ifd0-Make", "Scanner"))).value().dpi(), 300, 0.01);
    EXPECT_FALSE(scaleIn(saved("camera.jpg", m_rgb, at300Dpi("exif-ifd2-ExposureTime", "1/60"))));
}

} // namespace
} // namespace nervure::test
