#include "core/platform/threads.h"

#include "core/base/thread_pool.h"
#include "core/platform/system_limits.h"

#include <opencv2/core.hpp>
#include <opencv2/core/parallel/parallel_backend.hpp>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <future>
#include <optional>
#include <utility>
#include <vector>

namespace nervure {
namespace {

thread_local bool inBackground = false;

/// OpenCV has an arena of its own, in which it would pass over both the limit and the view's priority.
class OpenCvLoops final : public cv::parallel::ParallelForAPI {
public:
    void parallel_for(int tasks, FN_parallel_for_body_cb_t body, void* data) override
    {
        // Some of its filters ask for a task for every row.
        const int64_t parts = std::min(tasks, 4 * threadCount());
        const auto startOf = [=](size_t part) { return static_cast<int>(static_cast<int64_t>(part) * tasks / parts); };
        runTasks(parts, [&](size_t part) { body(startOf(part), startOf(part + 1), data); });
    }

    int getThreadNum() const override { return std::max(0, tbb::this_task_arena::current_thread_index()); }
    int getNumThreads() const override { return threadCount(); }
    int setNumThreads(int /*count*/) override { return threadCount(); }
    const char* getName() const override { return "nervure"; }
};

void runInArena(int threads, bool background, const std::function<void()>& work)
{
    struct Restore {
        bool before;
        ~Restore() { inBackground = before; }
    };
    const Restore restore{std::exchange(inBackground, background)};
    using Priority = tbb::task_arena::priority;
    tbb::task_arena(threads, 1, background ? Priority::low : Priority::normal).execute(work);
}

} // namespace

void setThreadCount(int count)
{
    static std::optional<tbb::global_control> limit;
    limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    cv::parallel::setParallelForBackend(std::make_shared<OpenCvLoops>(), false);
}

int threadCount()
{
    const size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(tbb::this_task_arena::max_concurrency(), static_cast<int>(allowed));
}

void runInBackground(const std::function<void()>& work)
{
    runInArena(threadCount(), true, work);
}

void runInLanes(int lanes, const std::function<void()>& lane)
{
    const int width = std::max(1, threadCount() / std::max(1, lanes));
    std::vector<std::future<void>> running(lanes);
    for (std::future<void>& each : running) {
        each = std::async(std::launch::async, [&, background = inBackground] {
            // A lone thread has no helper to give up to the view, so it gives way itself. One with helpers must not:
            // a thread that the pool started from it would give way for ever.
            if (background && width == 1)
                lowerThreadPriority();
            runInArena(width, background, lane);
        });
    }
    for (std::future<void>& each : running)
        each.get();
}

} // namespace nervure
