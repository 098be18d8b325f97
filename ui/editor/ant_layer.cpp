#include "ui/editor/ant_layer.h"

#include "core/image/colour_maps.h"
#include "core/methods/ants/colony_film.h"
#include "ui/canvas/decorations.h"
#include "ui/common/text.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct AntLayer {
    Q_DECLARE_TR_FUNCTIONS(AntLayer)
};

void drawLegend(QPainter& painter, QRect frame, double thresholdPercent)
{
    const double line = painter.fontMetrics().height();
    const QString title = AntLayer::tr("Pheromone, relative to its peak");
    QRectF plate(0, 0, std::max(190, painter.fontMetrics().horizontalAdvance(title) + 24), 2 * line + 24);
    plate.moveBottomRight(frame.bottomRight() - QPointF(10, 10));
    drawPlate(painter, plate, 4);
    painter.drawText(plate.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop, title);

    const QRectF bar(plate.left() + 12, plate.top() + line + 7, plate.width() - 36, 10);
    const QImage ramp(infernoColours().front().val, 256, 1, QImage::Format_RGB888);
    painter.drawImage(bar, ramp);
    const auto xOf = [&](double percent) {
        return bar.right() + bar.width() * std::log10(percent / 100) / ColonyFilm::decades;
    };
    for (const double percent : {1, 10, 100})
        painter.drawText(QRectF(xOf(percent) - 30, bar.bottom() + 2, 60, line), Qt::AlignCenter,
                         AntLayer::tr("%1%").arg(numberText(percent)));
    if (const double x = xOf(thresholdPercent); x >= bar.left())
        painter.fillRect(QRectF(x - 1, bar.top() - 2, 2, bar.height() + 4), toQColor(colours::skyBlue));
}

} // namespace

void drawAntShow(QPainter& painter, const Viewport& viewport, QRect frame, const AntShow::Frame& shown,
                 double thresholdPercent)
{
    if (shown.overlay.isNull())
        return;
    const QPointF corner = -QPointF(shown.view.origin.x, shown.view.origin.y) / shown.view.zoom;
    const QRectF area(viewport.toWidget(corner), QSizeF(shown.overlay.size()) * viewport.zoom / shown.view.zoom);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area, shown.overlay);
    // While the view moves ahead of the frames, the rest must not flash bright.
    for (const QRect& uncovered : QRegion(frame) - area.toRect())
        painter.fillRect(uncovered, QColor::fromRgbF(0, 0, 0, ColonyFilm::veil));
    painter.restore();
    drawLegend(painter, frame, thresholdPercent);
    drawCaption(painter, frame, AntLayer::tr("Step %1 of %2").arg(countText(shown.step), countText(shown.lastStep)));
}

} // namespace nervure::ui
