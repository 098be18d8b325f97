#pragma once

#include "core/project/project_file.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace nervure::ui {

/// Saves snapshots of a project in their order, on a thread of its own. One that is overtaken while it waits is
/// passed over, since the next holds all of it. Every member is for the window's thread.
class ProjectWriter {
public:
    /// `onIdle` is called on the writer's thread, each time that it has caught up.
    explicit ProjectWriter(std::function<void()> onIdle);
    /// It finishes its work first.
    ~ProjectWriter();

    /// With no file yet, it makes one at `newFile`.
    void save(Project project, const Path& newFile);
    /// False if the time ran out first.
    bool waitUntilIdle(std::optional<std::chrono::milliseconds> patience = {}) const;
    /// Finishes its work, carries on in `file`, which may be null, and gives back the last.
    std::unique_ptr<ProjectFile> exchangeFile(std::unique_ptr<ProjectFile> file);

    bool busy() const;
    /// Empty while it has no file.
    Path path() const;
    /// Why the last snapshot did not reach the disk. Empty if it did.
    Message problem() const;

private:
    struct Request {
        Project project;
        Path newFile;
    };

    void run(const std::stop_token& stop);
    Message write(const Request& request);

    std::function<void()> m_onIdle;
    std::unique_ptr<ProjectFile> m_file; ///< The writer's own while it is busy.

    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_changed;
    std::optional<Request> m_waiting;
    bool m_busy = false;
    Path m_path;
    Message m_problem;

    std::jthread m_thread;
};

} // namespace nervure::ui
