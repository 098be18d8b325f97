#pragma once

#include "core/codecs/image_format.h"
#include "core/codecs/image_source.h"
#include "core/image/scale.h"

namespace nervure {

/// The blocks that libvips has found in a file's header.
struct EmbeddedNotes {
    QByteArray exif;
    QByteArray xmp;
};

/// The scale that a file states, for any format but TIFF, whose pages each have their own. libvips is not asked, since
/// it takes a density with no unit for pixels per millimetre.
std::optional<Scale> storedScaleOf(const ImageSource& source, ImageFormat format, const EmbeddedNotes& notes);

} // namespace nervure
