#pragma once

#include "ui/canvas/tool.h"

#include <QLineF>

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
    explicit LineTool(std::function<void(QLineF)> drawn) : m_drawn(std::move(drawn)) {}

    void press(QPointF position, const Viewport& viewport) override;
    void release(QPointF position, const Viewport& viewport) override;
    void abandon() override { m_start.reset(); }
    void paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const override;

private:
    std::function<void(QLineF)> m_drawn;
    std::optional<QPointF> m_start;
    std::optional<QPointF> m_end; ///< Keeps the line in view while the user is asked about it.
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
