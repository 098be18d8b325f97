// ThreadSanitizer cannot see how OpenCV's own pool orders its work, so under it the loops run on plain threads.
#ifdef NERVURE_PLAIN_THREADS

#include <opencv2/core.hpp>
#include <opencv2/core/parallel/parallel_backend.hpp>

#include <atomic>
#include <thread>

namespace {

class PlainThreads final : public cv::parallel::ParallelForAPI {
public:
    void parallel_for(int tasks, FN_parallel_for_body_cb_t body, void* data) override
    {
        std::atomic<int> next = 0;
        std::vector<std::jthread> threads(std::min(tasks, m_threads));
        for (std::jthread& thread : threads)
            thread = std::jthread([&] {
                for (int task = next++; task < tasks; task = next++)
                    body(task, task + 1, data);
            });
    }

    int getThreadNum() const override { return 0; }
    int getNumThreads() const override { return m_threads; }
    int setNumThreads(int threads) override { return std::exchange(m_threads, threads > 0 ? threads : 4); }
    const char* getName() const override { return "plain"; }

private:
    int m_threads = 4;
};

[[maybe_unused]] const bool installed =
    (cv::parallel::setParallelForBackend(std::make_shared<PlainThreads>(), false), true);

} // namespace

#endif
