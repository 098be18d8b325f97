#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

/// Starting, opening, saving and leaving projects.
class ProjectCommands : public Commands {
    Q_OBJECT
public:
    ProjectCommands(Workspace& workspace, QWidget* window);

    void open(const Path& path);
    void openRecent(const QString& path);
    void openSample();
    /// Offers the work that a crash left behind. True if the user took any.
    bool offerRecovery();
    /// Asks, if there is work under way that the user would mind losing.
    bool mayStopWork();
    /// Calls `leave` once the open project is safe or the user has given it up, which may be later or never.
    void leaveProject(const std::function<void()>& leave);
    /// Records that the project was closed and not lost.
    void closeProject();

    QAction* newProject;
    QAction* openProject;
    QAction* sample;
    QAction* save;
    QAction* saveAs;

Q_SIGNALS:
    void recentProjectsChanged();

private:
    void askWhereAndSave(const std::function<void()>& then = {});
    void offerCopy(const Path& path, const Message& reason);
    bool offerUnsaved(const Path& path);
    void replaceProject(Project project, std::unique_ptr<ProjectFile> file);
    void noteOpenPath(const Path& path);

    Path m_openPath;
};

} // namespace nervure::ui
