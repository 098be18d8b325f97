#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"

namespace nervure::ui {

/// The second method's veins, beside the main canvas and with the same pan and zoom. Hidden unless they are wanted.
class ComparisonCanvas : public Canvas {
    Q_OBJECT
public:
    ComparisonCanvas(Workspace& workspace, Canvas& main);

private:
    void refresh();

    Workspace& m_workspace;
};

} // namespace nervure::ui
