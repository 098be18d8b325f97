#pragma once

#include "core/storage/files.h"

namespace nervure {

/// Writes three synthetic leaves to `images` below the folder, strokes for the first two to `labels`,
/// and the true major veins of all three to `tracings`.
/// Returns a sentence for each edited file that was kept under a new name.
std::vector<Message> writeSamples(const Path& folder, const JobContext& job = {});

} // namespace nervure
