#include "core/codecs/exif.h"

#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>

namespace nervure {
namespace {

constexpr std::array exposureTags{EXIF_TAG_EXPOSURE_TIME, EXIF_TAG_FNUMBER, EXIF_TAG_FOCAL_LENGTH,
                                  EXIF_TAG_SHUTTER_SPEED_VALUE, EXIF_TAG_APERTURE_VALUE};

/// 0 if the tag is not there.
double numberOf(ExifData& data, ExifTag tag)
{
    const ExifEntry* entry = exif_content_get_entry(data.ifd[EXIF_IFD_0], tag);
    const ExifByteOrder order = exif_data_get_byte_order(&data);
    if (!entry || entry->size < exif_format_get_size(entry->format))
        return 0;
    if (entry->format == EXIF_FORMAT_SHORT)
        return exif_get_short(entry->data, order);
    if (entry->format == EXIF_FORMAT_LONG)
        return exif_get_long(entry->data, order);
    const ExifRational ratio =
        entry->format == EXIF_FORMAT_RATIONAL ? exif_get_rational(entry->data, order) : ExifRational{};
    return ratio.denominator == 0 ? 0 : 1.0 * ratio.numerator / ratio.denominator;
}

} // namespace

Calibration calibrationOfExif(const QByteArray& exif)
{
    // Only JPEG starts the block with this mark, and libexif needs it.
    const QByteArray mark("Exif\0\0", 6);
    const QByteArray block = exif.startsWith(mark) ? exif : mark + exif;
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(exif_data_new(), exif_data_unref);
    // These would make up a missing unit, and drop an exposure that is not in its usual directory.
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_IGNORE_UNKNOWN_TAGS);
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(block.data()),
                        static_cast<unsigned>(block.size()));
    const auto recordsExposure = [](const ExifContent* directory) {
        return std::ranges::any_of(std::span(directory->entries, directory->count), isExposureTag, &ExifEntry::tag);
    };
    const double unit = std::min(numberOf(*data, EXIF_TAG_RESOLUTION_UNIT), 255.0);
    return {.xPerUnit = numberOf(*data, EXIF_TAG_X_RESOLUTION),
            .yPerUnit = numberOf(*data, EXIF_TAG_Y_RESOLUTION),
            .umPerUnit = umPerResolutionUnit(static_cast<int>(unit)),
            .fromCamera = std::ranges::any_of(data->ifd, recordsExposure)};
}

bool isExposureTag(uint32_t tag)
{
    return std::ranges::any_of(exposureTags, [=](uint32_t each) { return each == tag; });
}

bool mentionsExposure(const QByteArray& text)
{
    return std::ranges::any_of(exposureTags, [&](ExifTag tag) {
        return text.contains(QByteArray("exif:") + exif_tag_get_name_in_ifd(tag, EXIF_IFD_EXIF));
    });
}

} // namespace nervure
