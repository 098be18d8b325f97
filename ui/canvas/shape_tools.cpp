#include "ui/canvas/shape_tools.h"

#include "ui/canvas/decorations.h"

#include <QPainterPath>

namespace nervure::ui {
namespace {

constexpr double leastDrag = 5;

} // namespace

void LineTool::press(QPointF position, const Viewport& viewport)
{
    if (!m_start)
        m_start = viewport.toImage(position);
}

void LineTool::release(QPointF position, const Viewport& viewport)
{
    if (!m_start || m_end)
        return;
    if (const QLineF line(*m_start, viewport.toImage(position)); line.length() * viewport.zoom >= leastDrag) {
        m_end = line.p2();
        m_drawn(line);
        m_start.reset();
        m_end.reset();
    }
}

void LineTool::paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const
{
    if (!m_start || (!m_end && !cursor))
        return;
    const QLineF line(viewport.toWidget(*m_start), m_end ? viewport.toWidget(*m_end) : *cursor);
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    const QPointF tick = line.isNull() ? QPointF() : 8 * QPointF(line.dy(), -line.dx()) / line.length();
    for (const QPointF end : {line.p1(), line.p2()}) {
        path.moveTo(end - tick);
        path.lineTo(end + tick);
    }
    drawContrasted(painter, path, Qt::yellow);
}

void PathTool::press(QPointF position, const Viewport& viewport)
{
    m_inFirstDrag = m_points.empty();
    if (m_ends == Ends::Closed && m_points.size() >= 3 &&
        QLineF(viewport.centreOf(m_points.front()), position).length() < 2 * leastDrag) {
        finish();
        return;
    }
    m_points.push_back(viewport.pixelAt(position));
}

void PathTool::drag(QPointF position, const Viewport& viewport)
{
    if (!m_points.empty() &&
        QLineF(viewport.centreOf(m_points.back()), position).length() >= std::max(leastDrag, viewport.zoom))
        m_points.push_back(viewport.pixelAt(position));
}

void PathTool::release(QPointF position, const Viewport& viewport)
{
    drag(position, viewport);
    if (m_inFirstDrag && m_points.size() > 1)
        finish();
}

bool PathTool::finish()
{
    if (m_points.size() >= (m_ends == Ends::Closed ? 3U : 2U))
        m_drawn(std::exchange(m_points, {}));
    return true;
}

void PathTool::paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const
{
    if (m_points.empty())
        return;
    QPainterPath path(viewport.centreOf(m_points.front()));
    for (const cv::Point point : m_points)
        path.lineTo(viewport.centreOf(point));
    if (cursor)
        path.lineTo(*cursor);
    if (m_ends == Ends::Closed)
        path.closeSubpath();
    drawContrasted(painter, path, Qt::yellow);
}

} // namespace nervure::ui
