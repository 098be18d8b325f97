#pragma once

#include "core/image/label_map.h"
#include "ui/canvas/tool.h"

#include <QColor>

#include <functional>

namespace nervure::ui {

/// A click labels one pixel, and a drag paints with the brush.
class BrushTool final : public Tool {
public:
    /// A stroke so far. It is applied to the labels as they are when it ends, whatever has changed them meanwhile.
    struct Stroke {
        Label label;
        int diameter;
        std::vector<cv::Point> points;

        void paintInto(LabelMap& labels, size_t firstPoint = 0) const;
    };

    struct Listener {
        std::function<int()> diameter;
        std::function<void(const Stroke&)> grown;
        /// With no points if it was abandoned.
        std::function<void(const Stroke&)> ended;
    };

    BrushTool(Label label, QColor colour, Listener listener);

    void press(QPointF position, const Viewport& viewport) override;
    void drag(QPointF position, const Viewport& viewport) override;
    void release(QPointF position, const Viewport& viewport) override;
    void abandon() override;
    void paint(QPainter& painter, const Viewport& viewport, std::optional<QPointF> cursor) const override;

private:
    Stroke m_stroke;
    QPointF m_pressedAt;
    QColor m_colour;
    Listener m_listener;
};

} // namespace nervure::ui
