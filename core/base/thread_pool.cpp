#include "core/base/thread_pool.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace nervure {

void runTasks(size_t count, const std::function<void(size_t)>& task)
{
    // An exception in an outer loop would otherwise end this one early, and its caller would go on with half a result.
    tbb::task_group_context own(tbb::task_group_context::isolated);
    // A thread that waits here must not take up an outer loop's task, which may want a lock that it holds.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(size_t{0}, count, task, tbb::simple_partitioner(), own); });
}

} // namespace nervure
