#pragma once

#include "core/analysis/recipe.h"
#include "core/codecs/image_decoder.h"

namespace nervure {

/// What the program takes before it has read any image.
constexpr int64_t idleBytes = 120 << 20;

/// The most that one image takes from its file to its results, on this many threads, with some to spare.
/// 0 for one that cannot be read.
int64_t memoryNeeded(const ImageHeader& image, const Recipe& recipe, int threads);

} // namespace nervure
