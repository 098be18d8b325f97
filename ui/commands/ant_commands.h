#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

/// The controls of the ant view.
class AntCommands : public Commands {
    Q_OBJECT
public:
    AntCommands(Workspace& workspace, QWidget* window);

    QAction* play;
    QAction* step;
    QAction* restart;
    QAction* removeReleased;
    QAction* saveAnimation;

private:
    void film();
};

} // namespace nervure::ui
