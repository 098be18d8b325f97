#include "ui/document/project_writer.h"

namespace nervure::ui {

ProjectWriter::ProjectWriter(std::function<void()> onIdle)
    : m_onIdle(std::move(onIdle)), m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

ProjectWriter::~ProjectWriter()
{
    waitUntilIdle();
}

void ProjectWriter::save(Project project, const Path& newFile)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = {std::move(project), newFile};
    m_busy = true;
    m_changed.notify_all();
}

bool ProjectWriter::waitUntilIdle(std::optional<std::chrono::milliseconds> patience) const
{
    std::unique_lock lock(m_mutex);
    const auto idle = [this] { return !m_busy; };
    if (patience)
        return m_changed.wait_for(lock, *patience, idle);
    m_changed.wait(lock, idle);
    return true;
}

std::unique_ptr<ProjectFile> ProjectWriter::exchangeFile(std::unique_ptr<ProjectFile> file)
{
    waitUntilIdle();
    const std::scoped_lock lock(m_mutex);
    m_path = file ? file->path() : Path();
    m_problem = {};
    return std::exchange(m_file, std::move(file));
}

bool ProjectWriter::busy() const
{
    const std::scoped_lock lock(m_mutex);
    return m_busy;
}

Path ProjectWriter::path() const
{
    const std::scoped_lock lock(m_mutex);
    return m_path;
}

Message ProjectWriter::problem() const
{
    const std::scoped_lock lock(m_mutex);
    return m_problem;
}

void ProjectWriter::run(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return m_waiting.has_value(); })) {
        const Request request = *std::exchange(m_waiting, std::nullopt);
        lock.unlock();
        const Message problem = write(request);
        lock.lock();
        m_problem = problem;
        m_path = m_file ? m_file->path() : Path();
        m_busy = m_waiting.has_value();
        if (!m_busy) {
            m_onIdle();
            m_changed.notify_all();
        }
    }
}

Message ProjectWriter::write(const Request& request)
{
    try {
        if (m_file) {
            m_file->save(request.project);
        } else {
            std::error_code ignored;
            std::filesystem::create_directories(request.newFile.parent_path(), ignored);
            m_file = ProjectFile::create(request.newFile, request.project);
        }
        return {};
    } catch (const std::exception& failure) {
        return describeFailure(failure);
    }
}

} // namespace nervure::ui
