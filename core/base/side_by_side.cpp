#include "core/base/side_by_side.h"

#include <opencv2/core/utility.hpp>

#include <atomic>
#include <future>

namespace nervure {

void forEachImage(size_t count, const JobContext& job, const std::function<void(size_t, const JobContext&)>& work)
{
    std::atomic<size_t> next = 0;
    std::atomic<size_t> done = 0;
    std::atomic<double> furthest = 0;
    const JobContext rising(job.stopToken(),
                            [&](double share) { job.report(furthest = std::max(furthest.load(), share)); });
    const auto drain = [&] {
        try {
            for (size_t index = next++; index < count; index = next++) {
                job.throwIfCancelled();
                work(index, rising.step(done, count));
                rising.report(static_cast<double>(++done) / static_cast<double>(count));
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::future<void> helper =
        std::async(count > 1 && cv::getNumThreads() > 1 ? std::launch::async : std::launch::deferred, drain);
    drain();
    helper.get();
}

} // namespace nervure
