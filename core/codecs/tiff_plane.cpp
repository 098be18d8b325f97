#include "core/codecs/tiff_plane.h"

#include <algorithm>

namespace nervure {

TiffPlane TiffPlane::ofCurrentDirectory(const TiffHandle& tiff)
{
    const int samples = tiff.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1);
    TiffPlane plane{.directory = static_cast<int>(TIFFCurrentDirectory(tiff.get())),
                    .offset = TIFFCurrentDirOffset(tiff.get()),
                    .width = tiff.field<uint32_t>(TIFFTAG_IMAGEWIDTH),
                    .height = tiff.field<uint32_t>(TIFFTAG_IMAGELENGTH),
                    .samples = samples,
                    .bits = tiff.field<uint16_t>(TIFFTAG_BITSPERSAMPLE, 1),
                    .sampleFormat = tiff.field<uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT),
                    .photometric = tiff.field<uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK),
                    .compression = tiff.field<uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE),
                    .orientation = tiff.field<uint16_t>(TIFFTAG_ORIENTATION, 1),
                    .tiled = TIFFIsTiled(tiff.get()) != 0,
                    .separate = samples > 1 && tiff.field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE};
    uint16_t extras = 0;
    const uint16_t* kinds = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    for (int extra = 0; extra < extras && extras < samples && plane.alpha < 0; ++extra) {
        if (kinds[extra] != EXTRASAMPLE_UNSPECIFIED) {
            plane.alpha = samples - extras + extra;
            plane.premultiplied = kinds[extra] == EXTRASAMPLE_ASSOCALPHA;
        }
    }
    // OpenCV writes red, green, blue and alpha with no word on the fourth.
    if (plane.alpha < 0 && samples == 4 && plane.photometric == PHOTOMETRIC_RGB &&
        std::ranges::count(tiff.tagsAt(plane.offset), TIFFTAG_EXTRASAMPLES) == 0)
        plane.alpha = 3;
    return plane;
}

} // namespace nervure
