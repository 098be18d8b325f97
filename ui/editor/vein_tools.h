#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"

namespace nervure::ui {

/// The tools that correct veins and draw regions.
class VeinTools : public QObject {
    Q_OBJECT

public:
    VeinTools(Workspace& workspace, const Canvas& canvas);

    /// Null, or empty, for any other kind.
    std::shared_ptr<Tool> make(ToolKind kind);
    static QString hintFor(ToolKind kind);

Q_SIGNALS:
    /// Why the last use did nothing. Empty if it did something.
    void remarked(const QString& remark);

private:
    void trace(QLineF line);
    void editVeinAt(cv::Point pixel, VeinEditKind kind);
    void markEnd(cv::Point pixel, VeinEditKind kind);
    void addRegion(const Polygon& corners);
    /// Null, with a remark, while there are no veins to correct.
    std::shared_ptr<const ShownTraits> traitsToCorrect();
    void add(const QString& undoText, int64_t image, const VeinEdit& edit);

    Workspace& m_workspace;
    const Canvas& m_canvas;
    JobRunner m_tracer;
};

} // namespace nervure::ui
