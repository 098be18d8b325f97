#pragma once

#include "core/codecs/calibration.h"

#include <QByteArray>

namespace nervure {

/// The resolution in a block of EXIF, and whether it is a camera's. Scanners name a make and model too, but only
/// cameras record an exposure time, an aperture or a focal length.
Calibration calibrationOfExif(const QByteArray& exif);

/// Whether a tag's number is one that records those.
bool isExposureTag(uint32_t tag);
/// The same test for XMP, or for the name that a converter gives to a copy of a tag.
bool mentionsExposure(const QByteArray& text);

} // namespace nervure
