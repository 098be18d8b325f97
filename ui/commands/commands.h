#pragma once

#include "ui/document/workspace.h"

#include <QAction>
#include <QWidget>

namespace nervure::ui {

/// A group of actions that menus, tool bars and panels share, and what they do.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Workspace& workspace, QWidget* window);

Q_SIGNALS:
    /// A line for the status bar.
    void reported(const QString& text);

protected:
    struct ActionInfo {
        const char* name; ///< Also that of its icon, if it has one.
        QString text;
        QString help;
        QKeySequence shortcut;
    };

    /// `enabled` is asked again whenever the workspace changes.
    QAction* addAction(const ActionInfo& info, const std::function<void()>& run, std::function<bool()> enabled = {});
    /// Runs quick work, and tells the user if it fails.
    void attempt(const std::function<void()>& work);
    const Project& project() const { return m_workspace.document.project(); }

    Workspace& m_workspace;
    QWidget* m_window;
    /// For one long task at a time. Its failures are shown to the user.
    JobRunner m_runner;

private:
    void refresh();

    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

} // namespace nervure::ui
