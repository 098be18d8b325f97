// ThreadSanitizer cannot see how oneTBB orders its work, so under it the loops run on plain threads.
#ifdef NERVURE_PLAIN_THREADS

#include "core/base/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

void nervure::runTasks(size_t count, const std::function<void(size_t)>& task)
{
    constexpr size_t threads = 3;
    std::atomic<size_t> next = 0;
    std::vector<std::future<void>> running(std::min(count, threads));
    for (std::future<void>& each : running) {
        each = std::async(std::launch::async, [&] {
            for (size_t index = next++; index < count; index = next++)
                task(index);
        });
    }
    for (std::future<void>& each : running)
        each.get();
}

#endif
