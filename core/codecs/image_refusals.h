#pragma once

#include "core/codecs/image_source.h"

// Why an image cannot be read, in the same words for every format.
namespace nervure {

[[noreturn]] void refuseDamagedImage(const ImageSource& source);
[[noreturn]] void refuseUnsupportedImage(const ImageSource& source);
[[noreturn]] void refuseChannels(const ImageSource& source, int64_t count);
void requireBearableSize(const ImageSource& source, int64_t width, int64_t height);

} // namespace nervure
