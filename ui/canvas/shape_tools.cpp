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
    QLineF line(*m_start, viewport.toImage(position));
    if (const std::optional<QLineF> ready = m_snap ? m_snap(Viewport().pixelAt(line.center()), viewport) : std::nullopt;
        ready && (line.length() * viewport.zoom < leastDrag ||
                  std::abs(line.length() - ready->length()) * viewport.zoom < 4 * leastDrag))
        line = *ready;
    if (line.length() * viewport.zoom >= leastDrag) {
        m_start = line.p1();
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

void StrokeTool::drag(QPointF position, const Viewport& viewport)
{
    if (!m_points.empty() &&
        QLineF(viewport.toWidget(m_points.back()), position).length() >= std::max(2.0, viewport.zoom))
        m_points << viewport.toImage(position);
}

void StrokeTool::release(QPointF position, const Viewport& viewport)
{
    if (!m_points.empty())
        m_drawn(std::exchange(m_points, {}) << viewport.toImage(position));
}

void StrokeTool::paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const
{
    const double width = m_width() * viewport.zoom;
    painter.setPen(QPen(QColor(m_colour.red(), m_colour.green(), m_colour.blue(), 170), std::max(1.5, width),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(viewport.transform().map(m_points));
    if (cursor)
        drawRing(painter, *cursor, width / 2, m_colour);
}

void WaypointTool::showWay(QLineF step, const QPolygonF& way)
{
    if (step.p1() == m_last)
        m_way = way;
}

void WaypointTool::press(QPointF position, const Viewport& viewport)
{
    m_inFirstPress = !m_last;
    if (m_inFirstPress)
        m_last = viewport.toImage(position);
}

void WaypointTool::hover(QPointF position, const Viewport& viewport)
{
    if (m_last)
        m_listener.aimed({*m_last, viewport.toImage(position)});
}

void WaypointTool::release(QPointF position, const Viewport& viewport)
{
    if (!m_last || QLineF(viewport.toWidget(*m_last), position).length() < leastDrag)
        return;
    const QLineF step(*m_last, viewport.toImage(position));
    const bool mayGoOn = m_listener.stepped(step, m_goesOn);
    finish();
    // A drag is a whole vein.
    m_goesOn = mayGoOn && !m_inFirstPress;
    if (m_goesOn)
        m_last = step.p2();
}

bool WaypointTool::finish()
{
    m_last.reset();
    m_way.clear();
    m_goesOn = false;
    return true;
}

void WaypointTool::paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const
{
    if (!m_last)
        return;
    QPainterPath path;
    path.addPolygon(viewport.transform().map(m_way.empty() ? QPolygonF{*m_last} : m_way));
    if (cursor) {
        path.lineTo(*cursor);
        drawContrasted(painter, path, Qt::yellow);
    }
    drawRing(painter, viewport.toWidget(*m_last), 4, Qt::yellow);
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
