#pragma once

#include "ui/canvas/scene.h"
#include "ui/canvas/tool.h"

#include <QWidget>

namespace nervure::ui {

/// Shows a scene with pan and zoom, and passes the left button to a tool. It knows nothing of projects.
class Canvas : public QWidget {
    Q_OBJECT
public:
    using Decoration = std::function<void(QPainter&, const Viewport&)>;

    explicit Canvas(QWidget* parent = nullptr);

    /// Fits the view if the size is new.
    void setScene(Scene scene);
    const Scene& scene() const { return m_scene; }
    /// Without a tool, the left button pans.
    void setTool(std::shared_ptr<Tool> tool);
    void setDecoration(Decoration decoration) { m_decoration = std::move(decoration); }

    const Viewport& viewport() const { return m_viewport; }
    void setViewport(const Viewport& viewport);
    /// From now on the two pan and zoom together, and the other decides what fits.
    void followViewportOf(Canvas& leader);
    /// The level of the pyramids that suits the zoom.
    int level() const;
    void fit();
    void fit(cv::Rect area);
    void zoomBy(double factor);

Q_SIGNALS:
    /// Or the widget's size.
    void viewportChanged();
    /// With the left button and no tool, and with no drag.
    void clicked(cv::Point pixel);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Pan, Tool };

    double fittingZoom() const;
    void zoomAt(QPointF anchor, double factor);
    void panBy(QPointF offset);
    void aimBy(QPointF offset);
    void clickAtCentre();
    void paintScene(QPainter& painter);
    void updateCursor();

    Scene m_scene;
    std::vector<QRgb> m_frameMemory;
    std::shared_ptr<Tool> m_tool;
    Decoration m_decoration;
    Viewport m_viewport;
    bool m_fitted = true;
    bool m_following = false;
    Drag m_drag = Drag::None;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_pressedAt;
    bool m_spaceHeld = false;
    bool m_aiming = false; ///< The arrow keys were used last, so the middle of the view stands for the mouse.
    std::optional<QPointF> m_cursor;
};

} // namespace nervure::ui
