#pragma once

#include "core/codecs/calibration.h"
#include "core/codecs/image_source.h"

#include <opencv2/core.hpp>

#include <map>

// What libvips does not tell of a PNG: the unit of its density, the chunks after its pixels, and its palette's indices.
namespace nervure {

struct PngNotes {
    Calibration density;
    QByteArray exif;
    std::map<QByteArray, QByteArray> texts; ///< By keyword. Those that are compressed are empty.
};

/// Empty for a file that is not a PNG.
PngNotes pngNotesOf(const Path& path);

/// Empty if it has no palette.
cv::Mat1b pngIndicesOf(const ImageSource& source);

} // namespace nervure
