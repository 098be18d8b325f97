#include "app/cli/terminal_progress.h"

#include "app/cli/text.h"
#include "core/base/time_left.h"
#include "core/platform/terminal.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

namespace nervure::cli {
namespace {

Message stateOf(int percent, std::optional<double> secondsLeft)
{
    const std::string done = std::to_string(percent);
    if (!secondsLeft)
        return {NERVURE_TR("%1%"), {done}};
    if (*secondsLeft < 90)
        return {NERVURE_TR("%1%, about %2 s left"), {done, std::to_string(std::lround(*secondsLeft))}};
    if (*secondsLeft < 5400)
        return {NERVURE_TR("%1%, about %2 min left"), {done, std::to_string(std::lround(*secondsLeft / 60))}};
    return {NERVURE_TR("%1%, about %2 h left"), {done, formatNumber(*secondsLeft / 3600, 3)}};
}

} // namespace

TerminalProgress::TerminalProgress(const char* activity)
    : m_activity(localised(activity)), m_onTerminal(errorStreamIsTerminal())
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
    if (!m_onTerminal)
        return;
    const std::scoped_lock lock(m_mutex);
    const int percent = std::clamp(static_cast<int>(100 * share), 0, 100);
    const int filled = percent * width / 100;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_start;
    const std::string line = m_activity + " [" + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
                             localised(stateOf(percent, timeLeft(share, elapsed.count())));
    if (std::exchange(m_shown, line) != line)
        std::cerr << '\r' + line + "\033[K";
}

void TerminalProgress::erase()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_shown.empty())
        std::cerr << "\r\033[K";
    m_shown.clear();
}

} // namespace nervure::cli
