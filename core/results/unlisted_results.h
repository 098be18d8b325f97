#pragma once

#include "core/results/result_store.h"

namespace nervure {

/// The files in a folder of results from Nervure 0.2 that are still as it wrote them. It kept no hashes, so an image's
/// file is known by its size, and a table by being what the record gives. `scratch` is filled, and emptied again.
std::vector<Path> unchangedFilesIn(const Path& root, const Path& scratch);

} // namespace nervure
