#pragma once

#include <QPointF>
#include <QRectF>
#include <QTransform>
#include <opencv2/core.hpp>

#include <cmath>

namespace nervure::ui {

/// Where the image lies in a widget. Pixel (x, y) covers the square from (x, y) to (x + 1, y + 1).
struct Viewport {
    double zoom = 1; ///< Widget pixels to an image pixel.
    QPointF origin;  ///< Where the image's top left corner is in the widget.

    bool operator==(const Viewport&) const = default;
    QTransform transform() const { return {zoom, 0, 0, zoom, origin.x(), origin.y()}; }
    QPointF toImage(QPointF inWidget) const { return (inWidget - origin) / zoom; }
    QPointF toWidget(QPointF inImage) const { return origin + inImage * zoom; }
    QPointF centreOf(cv::Point2d pixel) const { return toWidget({pixel.x + 0.5, pixel.y + 0.5}); }

    /// By how many of the image's pixels a click may miss.
    float clickSlack() const { return static_cast<float>(6 / zoom); }
    cv::Point pixelAt(QPointF inWidget) const
    {
        const QPointF point = toImage(inWidget);
        return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
    }
};

} // namespace nervure::ui
