#pragma once

#include "ui/shell/main_window.h"

namespace nervure::ui {

/// The name, icon and style that the window expects. Call it once there is a QApplication.
void setUpApplication();

/// Shows a window in the theme and language that were chosen, and replaces it when another language is.
class Launcher : public QObject {
    Q_OBJECT
public:
    explicit Launcher(Path dataFolder);

    MainWindow& window() { return *m_window; }

private:
    void makeWindow();
    void changeLanguage();

    Path m_dataFolder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace nervure::ui
