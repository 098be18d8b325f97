#pragma once

#include "ui/canvas/tool.h"

#include <QColor>
#include <QLineF>
#include <QPolygonF>

#include <functional>
#include <vector>

// Tools that hand over a point, a line or a path in the image, and leave its meaning to the caller.
namespace nervure::ui {

class PointTool final : public Tool {
public:
    explicit PointTool(std::function<void(cv::Point)> picked) : m_picked(std::move(picked)) {}
    void press(QPointF /*position*/, const Viewport& /*viewport*/) override {}
    void release(QPointF position, const Viewport& viewport) override { m_picked(viewport.pixelAt(position)); }

private:
    std::function<void(cv::Point)> m_picked;
};

/// A drag, or a click at each end, which leaves the hand free to pan and zoom between them.
class LineTool final : public Tool {
public:
    /// It may give a line that lies ready at a place. A click there, or a drag from end to end, is then taken for that.
    using Snap = std::function<std::optional<QLineF>(cv::Point, const Viewport&)>;

    explicit LineTool(std::function<void(QLineF)> drawn, Snap snap = {})
        : m_drawn(std::move(drawn)), m_snap(std::move(snap))
    {
    }

    void press(QPointF position, const Viewport& viewport) override;
    void release(QPointF position, const Viewport& viewport) override;
    void abandon() override { m_start.reset(); }
    void paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const override;

private:
    std::function<void(QLineF)> m_drawn;
    Snap m_snap;
    std::optional<QPointF> m_start;
    std::optional<QPointF> m_end; ///< Keeps the line in view while the user is asked about it.
};

/// A freehand stroke of some width, or a dab.
class StrokeTool final : public Tool {
public:
    using Drawn = std::function<void(const QPolygonF&)>;
    StrokeTool(QColor colour, std::function<int()> width, Drawn drawn)
        : m_colour(colour), m_width(std::move(width)), m_drawn(std::move(drawn))
    {
    }

    void press(QPointF position, const Viewport& viewport) override { m_points = {viewport.toImage(position)}; }
    void drag(QPointF position, const Viewport& viewport) override;
    void release(QPointF position, const Viewport& viewport) override;
    void abandon() override { m_points.clear(); }
    void paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const override;

private:
    QColor m_colour;
    std::function<int()> m_width;
    Drawn m_drawn;
    QPolygonF m_points;
};

/// A click at each of some places in turn. The way from the last to the mouse is shown, once the owner has found it.
class WaypointTool final : public Tool {
public:
    struct Listener {
        std::function<void(QLineF)> aimed;
        /// `goesOn` from the step before. It returns false if that has to be the last.
        std::function<bool(QLineF step, bool goesOn)> stepped;
    };

    explicit WaypointTool(Listener listener) : m_listener(std::move(listener)) {}

    void showWay(QLineF step, const QPolygonF& way);

    void press(QPointF position, const Viewport& viewport) override;
    void drag(QPointF position, const Viewport& viewport) override { hover(position, viewport); }
    void hover(QPointF position, const Viewport& viewport) override;
    void release(QPointF position, const Viewport& viewport) override;
    bool finish() override;
    void abandon() override { finish(); }
    void paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const override;

private:
    Listener m_listener;
    std::optional<QPointF> m_last;
    QPolygonF m_way;
    bool m_inFirstPress = false;
    bool m_goesOn = false;
};

/// A freehand drag, or a click at each corner and then a double click.
class PathTool final : public Tool {
public:
    enum class Ends { Open, Closed };
    using Drawn = std::function<void(const std::vector<cv::Point>&)>;

    PathTool(Ends ends, Drawn drawn) : m_ends(ends), m_drawn(std::move(drawn)) {}

    void press(QPointF position, const Viewport& viewport) override;
    void drag(QPointF position, const Viewport& viewport) override;
    void release(QPointF position, const Viewport& viewport) override;
    bool finish() override;
    bool hasUnfinishedShape() const override { return !m_points.empty(); }
    void takeBackCorner() override { m_points.resize(m_points.size() - (m_points.empty() ? 0 : 1)); }
    void abandon() override { m_points.clear(); }
    void paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const override;

private:
    Ends m_ends;
    Drawn m_drawn;
    std::vector<cv::Point> m_points;
    bool m_inFirstDrag = false;
};

} // namespace nervure::ui
