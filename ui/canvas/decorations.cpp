#include "ui/canvas/decorations.h"

#include "core/image/colour_maps.h"
#include "ui/common/text.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace nervure::ui {
namespace {

struct Decorations {
    Q_DECLARE_TR_FUNCTIONS(Decorations)
};

constexpr QColor plate(20, 22, 25, 190);

QPolygonF polygonOf(const LeafEdit& edit, const Viewport& viewport)
{
    QPolygonF polygon;
    for (const cv::Point corner : edit.points)
        polygon << viewport.centreOf(corner);
    return polygon;
}

} // namespace

void drawPlate(QPainter& painter, const QRectF& area, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(area, radius, radius);
    painter.setPen(Qt::white);
}

void drawContrasted(QPainter& painter, const QPainterPath& path, const QColor& colour)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, 170), 3.2));
    painter.strokePath(path, QPen(colour, 1.4));
}

void drawRing(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    QPainterPath ring;
    ring.addEllipse(centre, radius, radius);
    drawContrasted(painter, ring, colour);
}

void drawSights(QPainter& painter, QPointF centre, double gap)
{
    QPainterPath marks;
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        marks.moveTo(centre + way * gap);
        marks.lineTo(centre + way * (gap + 16));
    }
    drawContrasted(painter, marks);
}

void drawBadge(QPainter& painter, QPointF centre, const QString& text)
{
    const double height = painter.fontMetrics().height() + 4;
    QRectF area(0, 0, std::max<double>(height, painter.fontMetrics().horizontalAdvance(text) + 12), height);
    area.moveCenter(centre);
    drawPlate(painter, area, height / 2);
    painter.drawText(area, Qt::AlignCenter, text);
}

void drawCaption(QPainter& painter, QRect frame, const QString& text, int line, const QColor& swatch)
{
    const double height = painter.fontMetrics().height() + 6;
    const double indent = swatch.isValid() ? 24 : 8;
    const QRectF area(frame.left() + 8, frame.top() + 8 + line * (height + 2),
                      painter.fontMetrics().horizontalAdvance(text) + indent + 8, height);
    drawPlate(painter, area, 4);
    painter.drawText(area.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, text);
    if (swatch.isValid())
        painter.fillRect(QRectF(area.left() + 7, area.center().y() - 5, 10, 10), swatch);
}

void drawScaleBar(QPainter& painter, const Viewport& viewport, QRect frame, const std::optional<Scale>& scale,
                  bool unconfirmed)
{
    constexpr double longestBar = 160;
    const double unitsPerPx = scale ? scale->umPerPx : 1;
    const double units = roundNumberUpTo(longestBar / viewport.zoom * unitsPerPx);
    const double length = units / unitsPerPx * viewport.zoom;
    const QString text = !scale        ? Decorations::tr("%1 px, no scale").arg(numberText(units))
                         : unconfirmed ? Decorations::tr("%1, unconfirmed").arg(lengthText(units))
                                       : lengthText(units);
    const double textHeight = painter.fontMetrics().height();
    QRectF area(0, 0, std::max<double>(length, painter.fontMetrics().horizontalAdvance(text)) + 20, textHeight + 18);
    area.moveBottomLeft(frame.bottomLeft() + QPointF(10, -10));
    drawPlate(painter, area, 4);
    painter.drawText(area.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop, text);
    painter.fillRect(QRectF(area.center().x() - length / 2, area.bottom() - 11, length, 4), Qt::white);
}

void drawRuler(QPainter& painter, const Viewport& viewport, const Ruler& ruler)
{
    constexpr double leastSpacing = 5;
    const bool showsAll = cv::norm(ruler.ticks[1].foot - ruler.ticks[0].foot) * viewport.zoom >= leastSpacing;
    QList<QLineF> whole;
    for (const Ruler::Tick& tick : ruler.ticks) {
        const QLineF line(viewport.centreOf(tick.foot), viewport.centreOf(tick.tip));
        painter.setPen(QPen(toQColor(colours::vermilion), tick.isWhole ? 2 : 1));
        if (showsAll || tick.isWhole)
            painter.drawLine(line);
        if (tick.isWhole)
            whole << line;
    }
    if (whole.size() < 2)
        return;
    // A bracket with its length, which the ruler's own numerals must bear out.
    const QPointF aside = 8 * (whole.front().p1() - whole.front().p2()) / whole.front().length();
    QPainterPath bracket;
    bracket.addPolygon({whole.front().p1(), whole.front().p1() + aside, whole.back().p1() + aside, whole.back().p1()});
    drawContrasted(painter, bracket, toQColor(colours::vermilion));
    drawBadge(painter, bracket.pointAtPercent(0.5) + aside,
              (ruler.inInches ? Decorations::tr("%1 in") : Decorations::tr("%1 cm")).arg(whole.size() - 1));
}

void drawLeafBadge(QPainter& painter, const Viewport& viewport, const Leaf& leaf, const QString& text)
{
    if (text.isEmpty())
        return;
    // Towards the leaf's left edge, since in its middle the badge would hide the midrib.
    const int y = cvRound(leaf.centre.y);
    const uchar* row = leaf.region.mask.ptr(y - leaf.region.box.y);
    const auto inset = std::find_if(row, row + leaf.region.box.width, std::identity()) - row;
    const double x = std::lerp(static_cast<double>(leaf.region.box.x + inset), leaf.centre.x, 0.4);
    drawBadge(painter, viewport.centreOf(cv::Point2d(x, y)), text);
}

void drawExclusions(QPainter& painter, const Viewport& viewport, const std::vector<LeafEdit>& edits)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QBrush(toQColor(colours::vermilion), Qt::BDiagPattern));
    for (const LeafEdit& edit : edits)
        if (edit.kind == LeafEditKind::Exclude)
            painter.drawPolygon(polygonOf(edit, viewport));
}

void drawOutlineStrokes(QPainter& painter, const Viewport& viewport, const std::vector<LeafEdit>& edits)
{
    for (const LeafEdit& edit : edits) {
        if (!edit.isStroke())
            continue;
        QPainterPath path;
        path.addPolygon(polygonOf(edit, viewport));
        const bool leaf = edit.kind == LeafEditKind::MarkLeaf;
        painter.strokePath(path, QPen(plate, 5.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(path, QPen(toQColor(leaf ? colours::yellow : colours::purple), 3,
                                      leaf ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void drawLoneLabels(QPainter& painter, const Viewport& viewport, QRect frame, const LabelLayer& labels)
{
    constexpr double ringRadius = 4;
    if (viewport.zoom > 1.5 * ringRadius)
        return;
    painter.setBrush(Qt::NoBrush);
    const cv::Rect visible(viewport.pixelAt(frame.topLeft()), viewport.pixelAt(frame.bottomRight()));
    labels.forEachTileIn(visible, [&](cv::Point origin, const LabelLayer::Tile& tile) {
        for (const cv::Point pixel : tile.lonePixels) {
            painter.setPen(QPen(QColor::fromRgba(labels.palette[tile.source->pixels(pixel)]), 1.5));
            painter.drawEllipse(viewport.centreOf(origin + pixel), ringRadius, ringRadius);
        }
    });
}

} // namespace nervure::ui
