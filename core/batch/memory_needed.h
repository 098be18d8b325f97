#pragma once

#include "core/io/image_decoder.h"
#include "core/pipeline/analyse.h"

namespace nervure {

/// What the program takes before it has read any image.
constexpr int64_t idleBytes = 120 << 20;

/// The most that one image takes from its file to its results, on this many threads, with some to spare.
/// 0 for one that cannot be read.
int64_t memoryNeeded(const ImageHeader& image, const Recipe& recipe, int threads);

/// Throws if that and the idle program take more than `usable` bytes. An image that cannot be read is let through, so
/// that decoding it reports why.
void requireMemoryFor(const std::string& name, const ImageHeader& image, const Recipe& recipe, int threads,
                      int64_t usable);

} // namespace nervure
