#include "core/base/job.h"

#include "core/base/thread_pool.h"

#include <algorithm>
#include <atomic>

namespace nervure {

void JobContext::throwIfCancelled() const
{
    if (cancelled())
        throw Cancelled{};
}

void JobContext::report(double share) const
{
    if (m_progress)
        m_progress(share);
}

JobContext JobContext::part(double from, double to) const
{
    return {m_stop, [whole = *this, from, to](double share) { whole.report(from + share * (to - from)); }};
}

JobContext JobContext::step(size_t index, size_t count) const
{
    const double size = 1.0 / static_cast<double>(count);
    const double from = static_cast<double>(index) * size;
    report(from);
    return part(from, from + size);
}

void parallelFor(size_t count, const JobContext& job, const std::function<void(size_t)>& work)
{
    std::atomic<size_t> done = 0;
    runTasks(count, [&](size_t index) {
        if (job.cancelled())
            return;
        work(index);
        job.report(static_cast<double>(++done) / static_cast<double>(count));
    });
    job.throwIfCancelled();
}

void parallelForBatches(size_t count, size_t batch, const JobContext& job, const std::function<void(size_t)>& work)
{
    parallelFor((count + batch - 1) / batch, job, [&](size_t index) {
        for (size_t i = index * batch; i < std::min(count, (index + 1) * batch); ++i)
            work(i);
    });
}

} // namespace nervure
