#include "core/codecs/stored_scale.h"

#include "core/codecs/exif.h"
#include "core/codecs/jpeg_reader.h"
#include "core/codecs/png_reader.h"

#include <QtEndian>

#include <algorithm>

namespace nervure {
namespace {

Calibration bmpDensityOf(const QByteArray& header)
{
    if (header.size() < 46 || header[14] < 40)
        return {};
    return {1.0 * qFromLittleEndian<int32_t>(header.data() + 38), 1.0 * qFromLittleEndian<int32_t>(header.data() + 42),
            1e6};
}

/// A PNG has no inches, so ImageMagick takes "-density 300" with no unit for 300 a centimetre, and writes it so.
bool isDpiInTheWrongUnit(const PngNotes& png)
{
    constexpr std::array usualDpi{150.0, 300.0, 600.0, 1200.0, 2400.0};
    const bool byImageMagick = png.texts.contains("date:modify");
    return byImageMagick && std::ranges::count(usualDpi, png.density.xPerUnit / 100) > 0;
}

} // namespace

std::optional<Scale> storedScaleOf(const ImageSource& source, ImageFormat format, const EmbeddedNotes& notes)
{
    constexpr qsizetype jpegHeaderBytes = 1 << 17;
    Calibration own;
    Calibration exif = calibrationOfExif(notes.exif);
    bool fromCamera = mentionsExposure(notes.xmp);
    if (format == ImageFormat::Bmp) {
        own = bmpDensityOf(readBytes(source.path, source.name, imageHeaderBytes));
    } else if (format == ImageFormat::Jpeg) {
        own = jfifDensityOf(readBytes(source.path, source.name, jpegHeaderBytes));
    } else if (format == ImageFormat::Png) {
        const PngNotes png = pngNotesOf(source.path);
        own = isDpiInTheWrongUnit(png) ? Calibration() : png.density;
        exif = calibrationOfExif(png.exif);
        for (const auto& [keyword, text] : png.texts)
            fromCamera |= mentionsExposure(keyword) || mentionsExposure(text);
    }
    if (fromCamera || exif.fromCamera)
        return std::nullopt;
    const std::optional<Scale> first = scaleOf(own);
    const std::optional<Scale> second = scaleOf(exif);
    constexpr double mostDisagreement = 0.01;
    if (first && second && std::abs(first->umPerPx / second->umPerPx - 1) > mostDisagreement)
        return std::nullopt;
    return first ? first : second;
}

} // namespace nervure
