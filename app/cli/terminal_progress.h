#pragma once

#include "core/base/job.h"
#include "core/base/message.h"

#include <chrono>
#include <mutex>
#include <string>

namespace nervure::cli {

/// A progress bar on standard error, drawn only if that is a terminal.
class TerminalProgress {
public:
    explicit TerminalProgress(std::string activity);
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

/// The message, led by the image's name unless it gives that already.
std::string aboutImage(const std::string& name, const Message& message);

} // namespace nervure::cli
