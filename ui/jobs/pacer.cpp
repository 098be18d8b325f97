#include "ui/jobs/pacer.h"

namespace nervure::ui {

void Pacer::setPaused(bool paused)
{
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_changed.notify_all();
}

bool Pacer::paused() const
{
    const std::scoped_lock lock(m_mutex);
    return m_paused;
}

void Pacer::stop()
{
    const std::scoped_lock lock(m_mutex);
    m_stopped = true;
    m_paused = false;
    m_changed.notify_all();
}

bool Pacer::wait(std::chrono::microseconds delay, const JobContext& job)
{
    std::unique_lock lock(m_mutex);
    if (delay.count() > 0)
        m_changed.wait_for(lock, job.stopToken(), delay, [this] { return m_stopped || m_paused; });
    m_changed.wait(lock, job.stopToken(), [this] { return !m_paused; });
    job.throwIfCancelled();
    return !m_stopped;
}

} // namespace nervure::ui
