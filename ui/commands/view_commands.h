#pragma once

#include "ui/commands/commands.h"

#include <map>

namespace nervure::ui {

class Canvas;

/// Steps, tools, zoom and undo: what acts on the canvas.
class ViewCommands : public Commands {
    Q_OBJECT
public:
    ViewCommands(Workspace& workspace, QWidget* window, Canvas& canvas);

    QAction* tool(ToolKind kind) const { return m_tools.at(kind); }

    static QString stepName(Step step);

    QList<QAction*> steps;
    QAction* undo;
    QAction* redo;
    QAction* smallerBrush;
    QAction* largerBrush;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* actualSize;
    QAction* nextLeaf;
    QAction* hideOverlays;

private:
    void addTools();
    void addTool(ToolKind kind, const ActionInfo& info);
    void showNextLeaf(Canvas& canvas);
    void resizeBrush(int direction);
    void refreshChecks();

    std::map<ToolKind, QAction*> m_tools;
};

} // namespace nervure::ui
