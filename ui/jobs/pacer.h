#pragma once

#include "core/base/job.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace nervure::ui {

/// Lets the window pause, slow or stop work that advances in steps on another thread.
class Pacer {
public:
    void setPaused(bool paused);
    bool paused() const;
    void stop();

    /// For the worker, between steps: waits out `delay` and any pause. False once stopped.
    bool wait(std::chrono::microseconds delay, const JobContext& job);

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_paused = false;
    bool m_stopped = false;
};

} // namespace nervure::ui
