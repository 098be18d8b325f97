#pragma once

#include "core/results/result_store.h"

namespace nervure {

/// Copies the files and tables of finished results into a new folder below `root`, if their images' names now belong to
/// other pictures. `all` are the store's results, staged or not. Returns what to tell the user, which may be nothing.
Message keepReplacedPictures(const Path& root, const std::vector<ImageResult>& all, ResultStore& store,
                             const JobContext& job);

} // namespace nervure
