#include "ui/canvas/brush_tool.h"

#include "ui/canvas/decorations.h"

#include <QLineF>
#include <QPainterPath>

namespace nervure::ui {

void BrushTool::Stroke::paintInto(LabelMap& labels, size_t firstPoint) const
{
    const bool onePixel = points.size() == 1 && label != Label::None;
    for (size_t i = firstPoint; i < points.size(); ++i)
        labels.paint(points[i == 0 ? 0 : i - 1], points[i], onePixel ? 1 : diameter, label);
}

BrushTool::BrushTool(Label label, QColor colour, Listener listener)
    : m_stroke{label, 1}, m_colour(colour), m_listener(std::move(listener))
{
}

void BrushTool::press(QPointF position, const Viewport& viewport)
{
    m_pressedAt = position;
    m_stroke.diameter = m_listener.diameter();
    m_stroke.points = {viewport.pixelAt(position)};
    m_listener.grown(m_stroke);
}

void BrushTool::drag(QPointF position, const Viewport& viewport)
{
    // A hand that shakes a little while clicking still means a click.
    constexpr double leastDrag = 3;
    const bool stillAClick = m_stroke.points.size() == 1 && QLineF(m_pressedAt, position).length() < leastDrag;
    if (m_stroke.points.empty() || stillAClick || viewport.pixelAt(position) == m_stroke.points.back())
        return;
    m_stroke.points.push_back(viewport.pixelAt(position));
    m_listener.grown(m_stroke);
}

void BrushTool::release(QPointF position, const Viewport& viewport)
{
    drag(position, viewport);
    m_listener.ended(std::exchange(m_stroke, {m_stroke.label, 1}));
}

void BrushTool::abandon()
{
    m_stroke.points.clear();
    m_listener.ended(m_stroke);
}

void BrushTool::paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const
{
    if (!cursor)
        return;
    drawRing(painter, viewport.centreOf(viewport.pixelAt(*cursor)), m_listener.diameter() * viewport.zoom / 2,
             m_colour);
}

} // namespace nervure::ui
