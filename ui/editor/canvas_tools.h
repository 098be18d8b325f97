#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"
#include "ui/editor/vein_tools.h"

namespace nervure::ui {

/// Gives a canvas the chosen tool, turns what it draws into edits, and keeps the labels on show up to date.
class CanvasTools : public QObject {
    Q_OBJECT
public:
    CanvasTools(Workspace& workspace, Canvas& canvas, LabelLayer& labels);

    /// How to use the chosen tool, or why its last use did nothing.
    QString hint() const;

Q_SIGNALS:
    void hintChanged();

private:
    void follow();
    std::shared_ptr<Tool> makeTool(ToolKind kind);
    std::shared_ptr<Tool> makeBrush(Label label, const QColor& colour, const QString& undoText);
    void editLeaves(const LeafEdit& edit, const QString& undoText);
    void setRemark(const QString& remark);

    Workspace& m_workspace;
    Canvas& m_canvas;
    LabelLayer& m_labels;
    VeinTools m_veinTools;
    ToolKind m_kind = ToolKind::Move;
    ImageRef m_image;
    std::optional<LabelMap> m_labelsWithStroke;
    QString m_remark;
    /// The leaves from before an edit, until its effect is known.
    std::shared_ptr<const ShownLeaves> m_leavesBeforeEdit;
};

} // namespace nervure::ui
