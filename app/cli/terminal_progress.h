#pragma once

#include "core/base/job.h"

#include <chrono>
#include <mutex>
#include <string>

namespace nervure::cli {

/// A progress bar on standard error, drawn only if that is a terminal.
class TerminalProgress {
public:
    /// `activity` was marked with NERVURE_TR.
    explicit TerminalProgress(const char* activity);
    ~TerminalProgress();

    JobContext job();
    /// Prints a line above the bar.
    void say(const std::string& line);

private:
    void draw(double share);
    void erase();

    std::string m_activity;
    bool m_onTerminal;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::string m_shown;
};

} // namespace nervure::cli
