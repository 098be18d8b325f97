#include "app/cli/terminal_progress.h"

#include <algorithm>
#include <cstdio>
#include <iostream>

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
    if (!m_onTerminal || percent <= m_percentShown)
        return;
    m_percentShown = percent;
    const int filled = percent * width / 100;
    std::cerr << '\r' << m_activity << " [" << std::string(filled, '#') << std::string(width - filled, '.') << "] "
              << percent << '%';
}

void TerminalProgress::erase()
{
    const std::scoped_lock lock(m_mutex);
    if (m_percentShown >= 0)
        std::cerr << "\r\033[K";
    m_percentShown = -1;
}

std::string aboutImage(const std::string& name, const Message& message)
{
    const std::string text = message.english();
    return text.find(name) == std::string::npos ? name + ": " + text : text;
}

} // namespace nervure::cli
