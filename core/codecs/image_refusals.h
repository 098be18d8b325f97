#pragma once

#include "core/codecs/image_source.h"

// Why an image cannot be read or written, in the same words for every format.
namespace nervure {

[[noreturn]] void refuseDamagedImage(const ImageSource& source);
[[noreturn]] void refuseUnsupportedImage(const ImageSource& source);
/// For a decoder that does not tell which of the two it is.
[[noreturn]] void refuseDamagedOrUnsupportedImage(const ImageSource& source);
[[noreturn]] void refuseChannels(const ImageSource& source, int64_t count);
void requireBearableSize(const ImageSource& source, int64_t width, int64_t height);

/// `cause` is in the library's own words.
[[noreturn]] void refuseToEncode(const char* cause);

} // namespace nervure
