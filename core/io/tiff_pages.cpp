#include "core/io/tiff_pages.h"

#include "core/io/tiff_handle.h"

#include <algorithm>

namespace nervure {
namespace {

TiffPage currentPage(const TiffHandle& tiff)
{
    const auto unit = tiff.field<uint16_t>(TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    const double umPerUnit = unit == RESUNIT_INCH ? Scale::umPerInch : unit == RESUNIT_CENTIMETER ? 1e4 : 0;
    return {.directory = static_cast<int>(TIFFCurrentDirectory(tiff.get())),
            .width = tiff.field<uint32_t>(TIFFTAG_IMAGEWIDTH),
            .height = tiff.field<uint32_t>(TIFFTAG_IMAGELENGTH),
            .bitsPerSample = tiff.field<uint16_t>(TIFFTAG_BITSPERSAMPLE, 1),
            .isFloat = tiff.field<uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP,
            .orientation = tiff.field<uint16_t>(TIFFTAG_ORIENTATION, 1),
            .calibration = {.xPerUnit = tiff.field<float>(TIFFTAG_XRESOLUTION),
                            .yPerUnit = tiff.field<float>(TIFFTAG_YRESOLUTION),
                            .umPerUnit = umPerUnit}};
}

bool recordsExposure(const TiffHandle& tiff, uint64_t exifOffset)
{
    if (exifOffset == 0 || TIFFReadEXIFDirectory(tiff.get(), exifOffset) == 0)
        return false;
    for (int i = 0; i < TIFFGetTagListCount(tiff.get()); ++i) {
        const uint32_t tag = TIFFGetTagListEntry(tiff.get(), i);
        if (tag == EXIFTAG_EXPOSURETIME || tag == EXIFTAG_FNUMBER || tag == EXIFTAG_FOCALLENGTH)
            return true;
    }
    return false;
}

} // namespace

std::vector<TiffPage> fullTiffPages(const Path& path)
{
    const TiffHandle tiff(path);
    if (!tiff.get())
        return {};
    // ImageJ and OME describe every page on the first.
    const QString description = QString::fromUtf8(tiff.field<const char*>(TIFFTAG_IMAGEDESCRIPTION, ""));
    const auto exifOffset = tiff.field<uint64_t>(TIFFTAG_EXIFIFD);

    std::vector<TiffPage> pages;
    while (true) {
        if ((tiff.field<uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0)
            pages.push_back(currentPage(tiff));
        if (TIFFLastDirectory(tiff.get()) != 0)
            break;
        if (TIFFReadDirectory(tiff.get()) == 0)
            return {};
    }

    // Some microscopes do not mark their thumbnails.
    int64_t longestSide = 0;
    for (const TiffPage& page : pages)
        longestSide = std::max({longestSide, page.width, page.height});
    std::erase_if(pages, [&](const TiffPage& page) {
        return std::max(page.width, page.height) <= std::min<int64_t>(256, longestSide / 4);
    });

    const bool fromCamera = recordsExposure(tiff, exifOffset);
    for (TiffPage& page : pages) {
        page.calibration.description = description;
        page.calibration.fromCamera = fromCamera;
    }
    return pages;
}

} // namespace nervure
