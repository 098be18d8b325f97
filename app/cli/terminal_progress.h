#pragma once

#include "core/base/job.h"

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
    int m_percentShown = -1;
};

} // namespace nervure::cli
