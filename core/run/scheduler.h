#pragma once

#include "core/base/job.h"

#include <cstdint>

namespace nervure {

struct Workload {
    size_t count = 0;
    /// The memory that a task takes on one thread. It is asked for once, just before the task.
    std::function<int64_t(size_t index)> bytesFor;
    std::function<void(size_t index, const JobContext&)> run;
};

/// Gives each thread a task of its own, as far as `budget` allows, since much of an image's work uses only one.
/// A task that needs over half of it runs alone on all the threads. The first exception ends the run, and is thrown
/// again.
void runWithinBudget(const Workload& work, int64_t budget, const JobContext& job = {});

} // namespace nervure
