#pragma once

#include "core/base/job.h"

namespace nervure {

/// Runs `work` for each of a list of images, on two threads if there are two, which hides the steps that use only
/// one. More at once would take more memory. The first exception ends it, and is thrown again.
void forEachImage(size_t count, const JobContext& job, const std::function<void(size_t, const JobContext&)>& work);

} // namespace nervure
