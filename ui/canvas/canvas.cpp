#include "ui/canvas/canvas.h"

#include "ui/canvas/decorations.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace nervure::ui {
namespace {

constexpr double closestZoom = 64;
/// Beyond this, pixels are drawn as squares, so that one can be picked out.
constexpr double blockyZoom = 3;
constexpr QColor backdrop(52, 55, 59);

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 150);
    setAccessibleName(tr("Image"));
    setAccessibleDescription(tr("The arrow keys move the image under a cross, and Enter clicks there."));
    updateCursor();
}

void Canvas::setScene(Scene scene)
{
    const bool resized = scene.size() != m_scene.size();
    m_scene = std::move(scene);
    if (resized && !m_following)
        fit();
    update();
}

void Canvas::setTool(std::shared_ptr<Tool> tool)
{
    // A key that changes the tool in mid-stroke must not lose the stroke.
    const std::shared_ptr<Tool> previous = std::exchange(m_tool, std::move(tool));
    if (std::exchange(m_drag, Drag::None) == Drag::Tool && m_cursor)
        previous->release(*m_cursor, m_viewport);
    updateCursor();
    update();
}

void Canvas::setViewport(const Viewport& viewport)
{
    if (viewport == m_viewport)
        return;
    m_viewport = viewport;
    m_fitted = false;
    update();
    Q_EMIT viewportChanged();
}

void Canvas::followViewportOf(Canvas& leader)
{
    m_following = true;
    connect(&leader, &Canvas::viewportChanged, this, [this, &leader] { setViewport(leader.viewport()); });
    connect(this, &Canvas::viewportChanged, &leader, [this, &leader] { leader.setViewport(m_viewport); });
}

int Canvas::level() const
{
    return std::clamp(static_cast<int>(std::floor(0.25 - std::log2(m_viewport.zoom * devicePixelRatio()))), 0,
                      Pyramid::levelCount - 1);
}

double Canvas::fittingZoom() const
{
    const cv::Size size = m_scene.size();
    return size.empty() ? 1 : std::min({0.97 * width() / size.width, 0.97 * height() / size.height, closestZoom});
}

void Canvas::fit()
{
    const double zoom = fittingZoom();
    setViewport({zoom, QPointF(width() - zoom * m_scene.size().width, height() - zoom * m_scene.size().height) / 2});
    m_fitted = true;
}

void Canvas::fit(cv::Rect area)
{
    const double zoom = std::min({0.92 * width() / area.width, 0.92 * height() / area.height, closestZoom});
    setViewport({zoom, QRectF(rect()).center() - zoom * QRectF(area.x, area.y, area.width, area.height).center()});
}

void Canvas::zoomBy(double factor)
{
    zoomAt(m_cursor.value_or(QRectF(rect()).center()), factor);
}

void Canvas::zoomAt(QPointF anchor, double factor)
{
    const double zoom = std::clamp(m_viewport.zoom * factor, std::min(fittingZoom() / 2, 1.0), closestZoom);
    setViewport({zoom, anchor - m_viewport.toImage(anchor) * zoom});
    panBy({});
}

void Canvas::panBy(QPointF offset)
{
    // Some of the image always stays in view.
    constexpr double kept = 40;
    const QPointF origin = m_viewport.origin + offset;
    const cv::Size2d size = cv::Size2d(m_scene.size()) * m_viewport.zoom;
    setViewport({m_viewport.zoom,
                 {std::clamp(origin.x(), kept - size.width, width() - kept),
                  std::clamp(origin.y(), kept - size.height, height() - kept)}});
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(gesture->position(), 1 + gesture->value());
    } else if (event->type() == QEvent::Enter && isActiveWindow()) {
        // Or a number box that was last used would swallow the tools' keys.
        setFocus();
    } else if (event->type() == QEvent::ShortcutOverride && m_tool && m_tool->hasUnfinishedShape() &&
               static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::Leave && m_drag == Drag::None) {
        m_cursor.reset();
        update();
    } else if (event->type() == QEvent::FocusOut) {
        m_spaceHeld = false;
        updateCursor();
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), backdrop);
    if (!m_scene.picture)
        return;
    paintScene(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_decoration)
        m_decoration(painter, m_viewport);
    if (m_tool)
        m_tool->paint(painter, m_viewport, m_drag == Drag::Pan || m_spaceHeld ? std::nullopt : m_cursor);
    if (m_aiming && hasFocus())
        drawSights(painter, QRectF(rect()).center(), 5);
}

void Canvas::paintScene(QPainter& painter)
{
    const int shrink = 1 << level();
    const cv::Rect visible(m_viewport.pixelAt({0, 0}) / shrink,
                           m_viewport.pixelAt(QPointF(width(), height())) / shrink);
    const cv::Rect area = grown(visible, 2) & cv::Rect({}, m_scene.picture->levels[level()].size());
    if (area.empty())
        return;
    const QRectF target(m_viewport.toWidget(QPointF(area.x, area.y) * shrink),
                        QSizeF(area.width, area.height) * shrink * m_viewport.zoom);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_viewport.zoom < blockyZoom);
    painter.drawImage(target, m_scene.compose(level(), area, m_frameMemory));
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    if (m_following)
        return;
    if (m_fitted)
        fit();
    else
        panBy(QPointF(width() - event->oldSize().width(), height() - event->oldSize().height()) / 2);
    Q_EMIT viewportChanged();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag != Drag::None || !m_scene.picture)
        return;
    m_cursor = event->position();
    m_dragButton = event->button();
    m_pressedAt = event->position();
    m_drag = m_dragButton == Qt::LeftButton && m_tool && !m_spaceHeld ? Drag::Tool : Drag::Pan;
    // A copy, since a tool that has done its work may have itself replaced.
    if (const auto tool = m_tool; m_drag == Drag::Tool)
        tool->press(event->position(), m_viewport);
    updateCursor();
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (std::exchange(m_aiming, false))
        update();
    const QPointF previous = std::exchange(m_cursor, event->position()).value_or(event->position());
    if (m_drag == Drag::Pan)
        panBy(event->position() - previous);
    else if (m_drag == Drag::Tool)
        m_tool->drag(event->position(), m_viewport);
    else if (m_tool)
        m_tool->hover(event->position(), m_viewport);
    if (m_tool)
        update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_dragButton)
        return;
    if (const auto tool = m_tool; std::exchange(m_drag, Drag::None) == Drag::Tool)
        tool->release(event->position(), m_viewport);
    else if (!tool && m_dragButton == Qt::LeftButton && (event->position() - m_pressedAt).manhattanLength() < 4)
        Q_EMIT clicked(m_viewport.pixelAt(event->position()));
    updateCursor();
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto tool = m_tool; tool && event->button() == Qt::LeftButton && tool->finish())
        update();
    else
        mousePressEvent(event);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const auto tool = m_tool;
    const int key = event->key();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const double step = shifted ? 4 : 60;
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Space)
        m_spaceHeld = true;
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        aimBy({key == Qt::Key_Left ? step : -step, 0});
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        aimBy({0, key == Qt::Key_Up ? step : -step});
    else if (enter && m_aiming && !shifted)
        clickAtCentre();
    else if (tool && (key == Qt::Key_Backspace || event->matches(QKeySequence::Undo)))
        tool->takeBackCorner();
    else if (tool && key == Qt::Key_Escape)
        tool->abandon();
    else if (tool && enter)
        tool->finish();
    else
        QWidget::keyPressEvent(event);
    updateCursor();
    update();
}

void Canvas::aimBy(QPointF offset)
{
    panBy(offset);
    if (m_drag == Drag::None) {
        m_aiming = true;
        m_cursor = QRectF(rect()).center();
        if (m_tool)
            m_tool->hover(QRectF(rect()).center(), m_viewport);
    }
}

void Canvas::clickAtCentre()
{
    const QPointF centre = QRectF(rect()).center();
    if (const auto tool = m_tool) {
        tool->press(centre, m_viewport);
        tool->release(centre, m_viewport);
    } else {
        Q_EMIT clicked(m_viewport.pixelAt(centre));
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    updateCursor();
}

void Canvas::updateCursor()
{
    setCursor(m_drag == Drag::Pan      ? Qt::ClosedHandCursor
              : m_tool && !m_spaceHeld ? Qt::CrossCursor
                                       : Qt::OpenHandCursor);
}

} // namespace nervure::ui
