#pragma once

#include "core/run/extraction.h"

namespace nervure {

/// Joins the finished shards of one run into what a single run would have written, with the verdicts and corrections of
/// their reviews and of the folder's own. Throws, having changed nothing, if one is missing, repeated or unfinished, or
/// if they differ in their recipes or their lists of images.
BatchOutcome mergeShards(const std::vector<Path>& shards, const Path& folder,
                         OtherResults others = OtherResults::KeepMissing, const JobContext& job = {});

} // namespace nervure
