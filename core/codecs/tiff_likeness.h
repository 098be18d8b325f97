#pragma once

#include "core/codecs/tiff_plane.h"
#include "core/storage/files.h"

// What only the pixels can tell of a TIFF's directories.
namespace nervure {

/// Two scans of different leaves at 600 and 300 dpi have the shape of a pyramid too.
bool isReducedCopy(const Path& path, const TiffPlane& large, const TiffPlane& small);

/// Whether two planes have their fine detail in the same places, as the channels of one picture do.
bool shareTheirDetail(const Path& path, const TiffPlane& first, const TiffPlane& second);

} // namespace nervure
