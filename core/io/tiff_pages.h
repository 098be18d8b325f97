#pragma once

#include "core/io/calibration.h"
#include "core/io/image_source.h"

#include <vector>

namespace nervure {

struct TiffPage {
    int directory = 0;
    int64_t width = 0;
    int64_t height = 0;
    uint16_t bitsPerSample = 8;
    bool isFloat = false;
    int orientation = 1;
    Calibration calibration;
};

/// The full pages of a TIFF, without thumbnails and pyramid levels, which libvips does not tell apart.
/// Empty if the list of pages is cut off or damaged.
std::vector<TiffPage> fullTiffPages(const Path& path);

} // namespace nervure
