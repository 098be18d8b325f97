#pragma once

#include "core/batch/output_folder.h"

namespace nervure {

/// Joins the finished shards of one run into what a single run would have written. Throws, having changed nothing, if
/// one is missing, repeated or unfinished, or if they differ in their recipes or their lists of images.
std::vector<ImageResult> mergeShards(const std::vector<Path>& shards, const Path& folder, const JobContext& job = {});

} // namespace nervure
