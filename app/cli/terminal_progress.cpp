#include "app/cli/terminal_progress.h"

#include "core/base/time_left.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nervure::cli {

TerminalProgress::TerminalProgress(std::string activity)
    : m_activity(std::move(activity)), m_onTerminal(isatty(fileno(stderr)) != 0)
{
    draw(0);
}

TerminalProgress::~TerminalProgress()
{
    erase();
}

JobContext TerminalProgress::job()
{
    return {{}, [this](double share) { draw(share); }};
}

void TerminalProgress::say(const std::string& line)
{
    erase();
    std::cerr << line << '\n';
}

void TerminalProgress::draw(double share)
{
    constexpr int width = 30;
    const std::scoped_lock lock(m_mutex);
    const int percent = std::clamp(static_cast<int>(100 * share), 0, 100);
    const int filled = percent * width / 100;
    std::string line = m_activity + " [" + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
                       std::to_string(percent) + '%';
    if (const auto seconds =
            timeLeft(share, std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count()))
        line += ", about " +
                (*seconds < 90     ? std::to_string(std::lround(*seconds)) + " s"
                 : *seconds < 5400 ? std::to_string(std::lround(*seconds / 60)) + " min"
                                   : formatNumber(*seconds / 3600, 3) + " h") +
                " left";
    if (m_onTerminal && std::exchange(m_shown, line) != line)
        std::cerr << '\r' + line + "\033[K";
}

void TerminalProgress::erase()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_shown.empty())
        std::cerr << "\r\033[K";
    m_shown.clear();
}

std::string aboutImage(const std::string& name, const Message& message)
{
    const std::string text = message.english();
    return text.find(name) == std::string::npos ? name + ": " + text : text;
}

} // namespace nervure::cli
