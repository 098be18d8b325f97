#include "core/run/scheduler.h"

#include "core/platform/threads.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>

namespace nervure {
namespace {

class Scheduler {
public:
    Scheduler(const Workload& work, int64_t budget, const JobContext& job) : m_work(work), m_budget(budget), m_job(job)
    {
    }

    void run()
    {
        const int threads = threadCount();
        // A few tasks left over would leave most of the threads idle.
        const size_t leftOver = m_work.count % threads;
        m_sideBySide = m_work.count - (leftOver <= 1 + static_cast<size_t>(threads) / 16 &&
                                               m_work.count < 8 * static_cast<size_t>(threads)
                                           ? leftOver
                                           : 0);
        runInLanes(static_cast<int>(std::min<size_t>(threads, m_sideBySide)), [this] { drain(); });
        if (m_failure)
            std::rethrow_exception(m_failure);
        std::ranges::sort(m_alone);
        for (size_t index = m_sideBySide; index < m_work.count; ++index)
            m_alone.push_back(index);
        for (const size_t index : m_alone)
            runOne(index);
    }

private:
    void drain()
    {
        std::unique_lock lock(m_mutex);

        while (m_next < m_sideBySide && !m_failure) {
            const size_t index = m_next++;
            try {
                take(index, lock);
            } catch (...) {
                if (!lock.owns_lock())
                    lock.lock();
                m_failure = m_failure ? m_failure : std::current_exception();
                m_freed.notify_all();
            }
        }
    }

    void take(size_t index, std::unique_lock<std::mutex>& lock)
    {
        lock.unlock();
        const int64_t bytes = m_work.bytesFor(index);
        lock.lock();
        if (bytes > m_budget / 2)
            return m_alone.push_back(index);
        m_freed.wait(lock, [&] { return m_failure || m_taken + bytes <= m_budget; });
        if (m_failure)
            return;
        m_taken += bytes;
        lock.unlock();
        runOne(index);
        lock.lock();
        m_taken -= bytes;
        m_freed.notify_all();
    }

    void runOne(size_t index)
    {
        m_job.throwIfCancelled();
        m_work.run(index, {m_job.stopToken(), [=, this](double share) { report(index, share, false); }});
        report(index, 1, true);
    }

    void report(size_t index, double share, bool done)
    {
        const std::scoped_lock lock(m_reporting);
        m_progress += std::max(0.0, share - m_shares[index]);
        m_shares[index] = std::max(m_shares[index], share);
        if (done)
            m_shares.erase(index);
        m_job.report(m_progress / static_cast<double>(m_work.count));
    }

    const Workload& m_work;
    int64_t m_budget;
    const JobContext& m_job;
    size_t m_sideBySide = 0;

    std::mutex m_mutex;
    std::condition_variable m_freed;
    size_t m_next = 0;

    int64_t m_taken = 0;
    std::vector<size_t> m_alone;
    std::exception_ptr m_failure;

    std::mutex m_reporting;
    std::map<size_t, double> m_shares; ///< Of the tasks under way.
    double m_progress = 0;
};

} // namespace

void runWithinBudget(const Workload& work, int64_t budget, const JobContext& job)
{
    Scheduler(work, budget, job).run();
}

} // namespace nervure
