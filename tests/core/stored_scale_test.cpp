#include "core/codecs/image_encoder.h"
#include "core/codecs/scan_reader.h"
#include "tests/support/fixtures.h"

#include <QtEndian>
#include <zlib.h>

namespace nervure::test {
namespace {

template <class Number>
QByteArray bigEndian(Number value)
{
    QByteArray bytes(sizeof value, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

/// One directory, with a resolution and other tags that each hold a small number.
QByteArray exifOf(uint32_t dpi, const std::map<uint16_t, uint16_t>& others)
{
    const auto count = static_cast<uint16_t>(2 + others.size());
    const auto entry = [](uint16_t tag, uint16_t type, uint32_t value) {
        return QByteArray(bigEndian(tag) + bigEndian(type) + bigEndian(1U) + bigEndian(value));
    };
    const uint32_t ratioAt = 14 + 12 * count;
    QByteArray block = "MM" + bigEndian<uint16_t>(42) + bigEndian(8U) + bigEndian(count) + entry(282, 5, ratioAt) +
                       entry(283, 5, ratioAt);
    for (const auto& [tag, value] : others)
        block += entry(tag, 3, static_cast<uint32_t>(value) << 16);
    return block + bigEndian(0U) + bigEndian(dpi) + bigEndian(1U);
}

constexpr uint16_t unitTag = 296;
constexpr uint16_t exposureTag = 33434;

class StoredScale : public testing::Test {
protected:
    /// 0 if it is unknown.
    double dpiOf(const QByteArray& file) const
    {
        const std::optional<Scale> scale = readScan(ImageSource::ofFile(writeBytes(m_folder / "image", file))).scale;
        return scale ? std::round(scale->dpi()) : 0;
    }

    static QByteArray chunk(const QByteArray& typeAndData)
    {
        const auto size = static_cast<uint32_t>(typeAndData.size());
        const auto checksum = static_cast<uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(typeAndData.data()), size));
        return bigEndian(size - 4) + typeAndData + bigEndian(checksum);
    }

    /// `last` goes after the pixels.
    double dpiOfPng(uint32_t perUnit, char unit, const QByteArray& last = "tIME1234567") const
    {
        QByteArray png = encodeImage(m_pixels, ImageFormat::Png);
        png.insert(png.indexOf("IDAT") - 4, chunk("pHYs" + bigEndian(perUnit) + bigEndian(perUnit) + unit));
        return dpiOf(png.insert(png.lastIndexOf("IEND") - 4, chunk(last)));
    }

    double dpiOfJpeg(char unit, uint16_t density, const QByteArray& exif = {}) const
    {
        const auto segment = [](const char* marker, const QByteArray& data) {
            return QByteArray(marker + bigEndian(static_cast<uint16_t>(data.size() + 2)) + data);
        };
        const QByteArray jpeg = encodeImage(m_pixels, ImageFormat::Jpeg);
        return dpiOf("\xff\xd8" +
                     segment("\xff\xe0", QByteArray("JFIF\0\1\1", 7) + unit + bigEndian(density) + bigEndian(density) +
                                             QByteArray(2, '\0')) +
                     (exif.isEmpty() ? exif : segment("\xff\xe1", QByteArray("Exif\0\0", 6) + exif)) +
                     jpeg.mid(jpeg.indexOf("\xff\xdb")));
    }

    TemporaryFolder m_folder;
    cv::Mat1b m_pixels{16, 16, 90};
};

TEST_F(StoredScale, ADensityCountsOnlyWithAUnit)
{
    EXPECT_EQ(dpiOfPng(11811, 1), 300);
    EXPECT_EQ(dpiOfPng(11811, 0), 0);
    EXPECT_EQ(dpiOfJpeg(1, 300), 300);
    EXPECT_EQ(dpiOfJpeg(2, 118), 300);
    EXPECT_EQ(dpiOfJpeg(0, 300), 0);
    EXPECT_EQ(dpiOfJpeg(0, 1, exifOf(600, {{unitTag, 2}})), 600);
    EXPECT_EQ(dpiOfJpeg(0, 1, exifOf(600, {{unitTag, 1}})), 0);
    EXPECT_EQ(dpiOfJpeg(0, 1, exifOf(600, {})), 0);
}

TEST_F(StoredScale, TwoHeadersMustAgreeUnlessOneIsAPlaceholder)
{
    EXPECT_EQ(dpiOfJpeg(1, 600, exifOf(72, {{unitTag, 2}})), 600);
    EXPECT_EQ(dpiOfJpeg(1, 600, exifOf(300, {{unitTag, 2}})), 0);
}

TEST_F(StoredScale, ACameraIsKnownAfterAnyConversion)
{
    const QByteArray camera = exifOf(300, {{unitTag, 2}, {exposureTag, 1}});
    EXPECT_EQ(dpiOfJpeg(1, 300, camera), 0);
    EXPECT_EQ(dpiOfPng(11811, 1, "eXIf" + camera), 0);
    EXPECT_EQ(dpiOfPng(11811, 1, "eXIf" + exifOf(300, {{unitTag, 2}})), 300);
    EXPECT_EQ(dpiOfPng(11811, 1, QByteArray("tEXtexif:FNumber") + '\0' + "56/10"), 0);
    const QByteArray profile = qCompress("\nexif\n   60\n" + camera.toHex()).mid(4);
    EXPECT_EQ(dpiOfPng(11811, 1, "zTXtRaw profile type exif" + QByteArray(2, '\0') + profile), 0);
}

TEST_F(StoredScale, ImageMagicksDpiAsDotsPerCentimetreIsUnknown)
{
    const QByteArray byImageMagick = QByteArray("tEXtdate:modify") + '\0' + "2020";
    EXPECT_EQ(dpiOfPng(30000, 1, byImageMagick), 0);
    EXPECT_EQ(dpiOfPng(11811, 1, byImageMagick), 300);
    EXPECT_EQ(dpiOfPng(30000, 1), 762);
}

} // namespace
} // namespace nervure::test
