#pragma once

#include "core/image/scale.h"

#include <QString>

#include <map>
#include <optional>

namespace nervure {

/// What an OME document says of one directory of its TIFF.
struct OmePlane {
    int image = 0;
    int64_t moment = 0; ///< Its slice and time. The planes of an image that share this are one picture's channels.
    int colour = 0;     ///< Its place among those channels: red, green and blue, if the document gives their colours.
    std::optional<Scale> scale;
};

struct OmeDocument {
    std::map<int, OmePlane> planes; ///< By directory.
    bool calibrates = false;        ///< Whether it gives a size of pixel for any image.
};

/// Empty for any other description.
OmeDocument omeDocumentOf(const QString& description, int directoryCount);

} // namespace nervure
