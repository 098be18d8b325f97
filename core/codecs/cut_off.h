#pragma once

#include "core/codecs/image_format.h"

namespace nervure {

/// Whether a BMP, HEIC or JPEG 2000 file stops short of the end that it gives itself.
bool isCutOff(const Path& path, ImageFormat format);

} // namespace nervure
