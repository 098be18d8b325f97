#pragma once

#include "ui/commands/actions.h"

class QSplitter;

namespace nervure::ui {

/// All that the window shows of a project: the steps and tools, the images, the canvas and the step's controls.
class WorkArea : public QWidget {
    Q_OBJECT
public:
    WorkArea(Workspace& workspace, const Actions& actions, Canvas* canvas);

    void resetSizes();

private:
    QSplitter* m_columns;
    QSplitter* m_middle;
};

} // namespace nervure::ui
