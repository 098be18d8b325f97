#pragma once

#include <functional>

namespace nervure {

/// The most threads that work on one job, OpenCV's loops included. Call it while no job runs.
void setThreadCount(int count);
/// Those that a parallel loop would have if it started here.
int threadCount();

/// Runs `work` on this thread, in an arena for batches. The pool's threads leave it whenever the view has work.
void runInBackground(const std::function<void()>& work);

/// Runs `lane` on that many new threads, which share out the caller's. Unlike a loop's tasks, lanes may wait for each
/// other. The first lane's exception is thrown again, once all have ended.
void runInLanes(int lanes, const std::function<void()>& lane);

} // namespace nervure
