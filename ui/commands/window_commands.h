#pragma once

#include "ui/commands/commands.h"

#include <QPointer>

namespace nervure::ui {

class ManualWindow;

/// The window's looks and language, and its help.
class WindowCommands : public Commands {
    Q_OBJECT
public:
    WindowCommands(Workspace& workspace, QWidget* window);

    QList<QAction*> themes;
    QList<QAction*> languages;
    QAction* fullScreen;
    QAction* resetLayout;
    QAction* quit;
    QAction* manual;
    QAction* tutorial;
    QAction* keys;
    QAction* about;

Q_SIGNALS:
    void languageChosen();
    void layoutResetAskedFor();

private:
    void addThemes();
    void addLanguages();
    /// `address` is a page of docs, with or without a heading: "window.md#keys".
    void showManual(const QString& address);

    QPointer<ManualWindow> m_manual;
};

} // namespace nervure::ui
