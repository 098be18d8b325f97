#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"

#include <deque>

namespace nervure::ui {

class WaypointTool;

/// The tools that correct veins and draw regions.
class VeinTools : public QObject {
    Q_OBJECT

public:
    VeinTools(Workspace& workspace, Canvas& canvas);

    /// Null, or empty, for any other kind.
    std::shared_ptr<Tool> make(ToolKind kind);
    static QString hintFor(ToolKind kind);

Q_SIGNALS:
    /// Why the last use did nothing. Empty if it did something.
    void remarked(const QString& remark);

private:
    using Traits = std::shared_ptr<const ShownTraits>;
    /// A correction that takes a search of the picture.
    struct Search {
        QString undoText;
        int64_t image;
        std::function<VeinEdit(const JobContext&)> run;
        Traits traits;
        bool goesOn = false; ///< From the trace before, and is one correction with that.
    };

    std::function<VeinEdit(const JobContext&)> searchFor(QLineF step, const Traits& traits) const;
    void aim(QLineF step);
    void findAimedWay();
    bool trace(QLineF step, bool goesOn);
    void toggleSecondaryAt(cv::Point pixel);
    void runNextSearch();
    void editVeinAt(cv::Point pixel, VeinEditKind kind);
    void drawOrErase(const QString& undoText, const VeinEdit& edit);
    void markEnd(cv::Point pixel, VeinEditKind kind);
    void addRegion(const Polygon& corners);

    /// Null, with a remark, while there are no veins to correct.
    Traits traitsToCorrect();
    /// Takes it in hand. False, with a remark, if it is done.
    bool takeLeaf(const Leaf& leaf);
    void add(const QString& undoText, int64_t image, const VeinEdit& edit);

    Workspace& m_workspace;
    Canvas& m_canvas;
    std::weak_ptr<WaypointTool> m_waypoints;
    std::optional<QLineF> m_aimedStep;
    std::deque<Search> m_searches;
    JobRunner m_wayFinder;
    JobRunner m_searcher;
};

} // namespace nervure::ui
