#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

class MeasureCommands : public Commands {
    Q_OBJECT

public:
    MeasureCommands(Workspace& workspace, QWidget* window);

    QAction* resetVeins;
    QAction* removePicked;
    QAction* clearRegions;
    /// Those of the current image. Choosing one removes it.
    QMenu* corrections;
    QMenu* regions;
};

} // namespace nervure::ui
