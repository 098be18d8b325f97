#include "ui/widgets/step_bar.h"

#include <QPainter>

namespace nervure::ui {
namespace {

constexpr int point = 9;
constexpr int gap = 3;

} // namespace

StepBar::StepBar(const QStringList& names)
{
    setUsesScrollButtons(false);
    setExpanding(false);
    for (const QString& name : names)
        addTab(QString("%1  %2").arg(count() + 1).arg(name));
}

QSize StepBar::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + 4 * point + (index == count() - 1 ? point : 0),
            fontMetrics().height() + 14};
}

void StepBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count(); ++index) {
        const QRectF box = QRectF(tabRect(index)).adjusted(0, 1, index == count() - 1 ? -point : -gap, -1);
        const QPointF notch(box.left() + (index == 0 ? 0 : point), box.center().y());
        const QPolygonF arrow({box.topLeft(),
                               box.topRight(),
                               {box.right() + point, box.center().y()},
                               box.bottomRight(),
                               box.bottomLeft(),
                               notch});
        const bool current = index == currentIndex();
        painter.setPen(current && hasFocus() ? QPen(palette().windowText(), 1.5) : Qt::NoPen);
        painter.setBrush(current ? palette().color(QPalette::Active, QPalette::Highlight) : QColor(128, 128, 128, 55));
        painter.drawPolygon(arrow);
        painter.setPen(palette().color(QPalette::Active, current ? QPalette::HighlightedText : QPalette::WindowText));
        painter.drawText(box.adjusted(index == 0 ? 2 : point, 0, 2, 0), Qt::AlignCenter, tabText(index));
    }
}

} // namespace nervure::ui
