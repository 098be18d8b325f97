#pragma once

#include <functional>
#include <stop_token>

namespace nervure {

/// Unwinds a cancelled job. Not a std::exception, so that no handler of failures mistakes it for one.
struct Cancelled {};

/// How synchronous work learns that it should stop, and says how far it is. The default does neither.
class JobContext {
public:
    /// Called with a share from 0 to 1, from any of the job's threads.
    using Progress = std::function<void(double)>;

    JobContext() = default;
    JobContext(std::stop_token stop, Progress progress) : m_stop(std::move(stop)), m_progress(std::move(progress)) {}

    const std::stop_token& stopToken() const { return m_stop; }
    bool cancelled() const { return m_stop.stop_requested(); }
    void throwIfCancelled() const;
    void report(double share) const;

    /// The context of a stage that takes the job from one share to another.
    JobContext part(double from, double to) const;
    JobContext step(size_t index, size_t count) const;
    /// Cancels with this job but reports nothing.
    JobContext silent() const { return {m_stop, {}}; }

private:
    std::stop_token m_stop;
    Progress m_progress;
};

/// Runs `work` for 0 to count - 1 on all threads. Each index must write to a place of its own.
/// Loops may nest, and may run from several threads at once.
void parallelFor(size_t count, const JobContext& job, const std::function<void(size_t)>& work);

/// The same for many small pieces of work, which are handed out `batch` at a time.
void parallelForBatches(size_t count, size_t batch, const JobContext& job, const std::function<void(size_t)>& work);

} // namespace nervure
