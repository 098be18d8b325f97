#pragma once

#include "ui/commands/actions.h"

#include <QMainWindow>

namespace nervure::ui {

/// Puts the panels and actions together. It does no work of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Unsaved work and the samples are kept in `dataFolder`.
    explicit MainWindow(const Path& dataFolder);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Actions& commands() { return m_actions; }
    /// Opens a project, or adds images and folders to this one.
    void openPaths(const std::vector<Path>& paths);

protected:
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refreshTitle();

    Workspace m_workspace;
    Canvas* m_canvas;
    Actions m_actions;
    bool m_mayClose = false;
};

} // namespace nervure::ui
