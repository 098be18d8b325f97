#include "core/base/error.h"
#include "core/base/job.h"
#include "core/platform/threads.h"
#include "tests/support/fixtures.h"

#include <QScopeGuard>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <numeric>
#include <thread>

namespace nervure::test {
namespace {

/// Tells whether some threads were all at work at once.
class Meeting {
public:
    explicit Meeting(int expected) : m_missing(expected) {}

    void join()
    {
        std::unique_lock lock(m_mutex);
        --m_missing;
        m_changed.notify_all();
        // Only a test that fails waits this long.
        m_held &= m_changed.wait_for(lock, std::chrono::seconds(20), [this] { return m_missing <= 0; });
    }
    bool held() const { return m_held; }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    int m_missing;
    bool m_held = true;
};

TEST(Threads, TheViewKeepsThemAllWhileABatchRuns)
{
    const int threads = threadCount();
    if (threads < 2)
        GTEST_SKIP() << "There is only one core.";
    Meeting started(threads + 1);
    Meeting viewDone(threads + 1);
    const std::jthread batch([&] {
        runInBackground([&] {
            runInLanes(threads, [&] {
                parallelFor(1, {}, [&](size_t) {
                    started.join();
                    viewDone.join();
                });
            });
        });
    });
    started.join();
    Meeting view(threads);
    parallelFor(threads, {}, [&](size_t) { view.join(); });
    viewDone.join();
    EXPECT_TRUE(view.held());
}

TEST(Threads, LanesShareOutTheThreadsAndTheLimitHolds)
{
    const int threads = threadCount();
    const QScopeGuard restore([=] { setThreadCount(threads); });
    std::atomic<int> shares = 0;
    runInLanes(threads, [&] { shares += threadCount(); });
    EXPECT_EQ(shares, threads);
    setThreadCount(1);
    EXPECT_EQ(threadCount(), 1);
    EXPECT_EQ(cv::getNumThreads(), 1);
}

TEST(Threads, AFailureInOneTaskLeavesNoOtherWithHalfALoop)
{
    std::atomic<int> halfDone = 0;
    EXPECT_EQ(errorOf([&] {
                  parallelFor(64, {}, [&](size_t outer) {
                      if (outer == 33)
                          throw Error("thirty-three");
                      std::vector<int> marks(2000);
                      parallelFor(marks.size(), {}, [&](size_t inner) { marks[inner] = 1; });
                      halfDone += std::accumulate(marks.begin(), marks.end(), 0) == std::ssize(marks) ? 0 : 1;
                  });
              }),
              "thirty-three");
    EXPECT_EQ(halfDone, 0);
}

} // namespace
} // namespace nervure::test
