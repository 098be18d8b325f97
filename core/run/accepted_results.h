#pragma once

#include "core/results/image_result.h"
#include "core/run/image_task.h"

namespace nervure {

/// Gives the recipe the folder's records of its accepted images and finished leaves, unless a project speaks for them.
void adoptFinishedWork(const Path& folder, const std::vector<ImageTask>& tasks, Recipe& recipe);

/// The accepted results that the recipe would change, though their images have not been corrected since. They stay as
/// they are, and only take a new scale. The tasks and the results are sorted by name.
std::vector<ImageResult> acceptedResultsToKeep(const Path& folder, const std::vector<ImageTask>& tasks,
                                               const Recipe& recipe, const JobContext& job = {});

} // namespace nervure
