#include "ui/editor/count_marks.h"

#include "core/image/colour_maps.h"
#include "core/traits/architecture.h"
#include "ui/canvas/decorations.h"
#include "ui/common/text.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace nervure::ui {
namespace {

struct CountMarks {
    Q_DECLARE_TR_FUNCTIONS(CountMarks)
};

struct NodeMark {
    NodeKind kind;
    Value LeafTraits::* trait;
    QString name;
    cv::Vec3b colour;
    double size;
};

bool isCountedBy(Value LeafTraits::* trait, const Venation& venation, const WholeVein& vein)
{
    using T = LeafTraits;
    if (trait == &T::secondaries || trait == &T::secondaryAngle)
        return countsAsSecondary(venation, vein);
    if (trait == &T::intersecondaries)
        return vein.kind == VeinKind::Intersecondary && vein.parent == venation.midvein;
    if (trait == &T::longVeinDensity || trait == &T::interveinalDistance)
        return isLong(vein.kind);
    return trait == &T::crossVeins ? vein.kind == VeinKind::CrossVein : trait == &T::primaries && vein.rank == 1;
}

/// Between the two arms that the angle was measured on.
void paintArc(QPainter& painter, const Viewport& viewport, const WholeVein& vein, const WholeVein& parent,
              double degrees)
{
    const cv::Point2f vertex = vein.line.front().at;
    const QLineF arm(viewport.centreOf(vertex), viewport.centreOf(placeAlong(vein.line, vein.length / 4)));
    const bool turnsLeft =
        vein.directionBetween(0, vein.length / 4).cross(directionAt(parent.line, footOn(parent.line, vertex).index)) <
        0;
    const double sweep = turnsLeft ? degrees : -degrees;
    const double radius = std::clamp(0.7 * arm.length(), 12.0, 45.0);
    QPainterPath path(arm.p2());
    path.lineTo(arm.p1());
    path.arcTo(QRectF(arm.p1() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), arm.angle(), sweep);
    path.lineTo(arm.p1());
    painter.fillPath(path, QColor(255, 255, 255, 60));
    drawContrasted(painter, path);
}

} // namespace

QPolygonF polygonOf(const Centreline& line)
{
    QPolygonF points;
    for (const VeinPoint& point : line)
        points << Viewport().centreOf(point.at);
    return points;
}

void paintNodes(QPainter& painter, const Viewport& viewport, QRect frame, const std::vector<MeasuredLeaf>& leaves,
                Value LeafTraits::* trait)
{
    // More would hide the veins, and slow each frame.
    constexpr qsizetype mostShown = 4000;
    const std::array<NodeMark, 3> marks{
        {{NodeKind::Junction, &LeafTraits::junctions, CountMarks::tr("Junction"), colours::skyBlue, 5},
         {NodeKind::FreeEnd, &LeafTraits::freeEndings, CountMarks::tr("Free ending"), colours::vermilion, 8},
         {NodeKind::CutEnd, &LeafTraits::cutEndings, CountMarks::tr("Cut ending"), colours::purple, 8}}};
    std::vector<std::pair<QString, QColor>> key{{CountMarks::tr("Centreline"), toQColor(colours::yellow)}};
    for (const NodeMark& mark : marks) {
        if (trait && trait != mark.trait)
            continue;
        QPolygonF places;
        for (const MeasuredLeaf& leaf : leaves)
            for (const Node& node : leaf.venation->network.nodes)
                if (const QPointF place = viewport.centreOf(node.at);
                    node.kind == mark.kind && QRectF(frame).contains(place))
                    places << place;
        key.emplace_back(places.size() > mostShown ? CountMarks::tr("%1: zoom in to see them").arg(mark.name)
                                                   : mark.name,
                         toQColor(mark.colour));
        if (places.size() > mostShown)
            continue;
        const Qt::PenCapStyle shape = mark.kind == NodeKind::CutEnd ? Qt::SquareCap : Qt::RoundCap;
        for (const QPen& pen : {QPen(Qt::black, mark.size + 2, Qt::SolidLine, shape),
                                QPen(toQColor(mark.colour), mark.size, Qt::SolidLine, shape)}) {
            painter.setPen(pen);
            painter.drawPoints(places);
        }
    }
    for (int line = 0; const auto& [name, colour] : key)
        drawCaption(painter, frame, name, line++, colour);
}

bool picksOut(Value LeafTraits::* trait)
{
    using T = LeafTraits;
    constexpr std::array all{&T::secondaries,     &T::secondaryAngle,      &T::intersecondaries, &T::primaries,
                             &T::longVeinDensity, &T::interveinalDistance, &T::crossVeins,       &T::bladeArea};
    return std::ranges::count(all, trait) > 0;
}

void paintPickedOut(QPainter& painter, const Viewport& viewport, const MeasuredLeaf& leaf, Value LeafTraits::* trait)
{
    const Venation& venation = *leaf.venation;
    QPainterPath path;
    if (trait == &LeafTraits::bladeArea) {
        for (const std::vector<cv::Point2f>& ring : venation.outline.rings) {
            path.moveTo(viewport.centreOf(ring.back()));
            for (const cv::Point2f point : ring)
                path.lineTo(viewport.centreOf(point));
        }
        painter.fillPath(path, QColor(240, 228, 66, 70));
    }
    std::vector<const WholeVein*> counted;
    for (const WholeVein& vein : venation.veins) {
        if (isCountedBy(trait, venation, vein)) {
            counted.push_back(&vein);
            path.addPolygon(viewport.transform().map(polygonOf(vein.line)));
        }
    }
    drawContrasted(painter, path, toQColor(colours::yellow));
    if (trait != &LeafTraits::secondaries && trait != &LeafTraits::intersecondaries && trait != &LeafTraits::primaries)
        return;
    std::ranges::stable_sort(counted, {}, [&](const WholeVein* vein) {
        return lengthOf(vein->line.front().at - venation.base.value_or(cv::Point2f()));
    });
    for (int number = 0; const WholeVein* vein : counted)
        drawBadge(painter, viewport.centreOf(placeAlong(vein->line, 0.75F * vein->length)), countText(++number));
}

void paintAngles(QPainter& painter, const Viewport& viewport, const MeasuredLeaf& leaf)
{
    const QSizeF room(painter.fontMetrics().horizontalAdvance("100°") + 6, painter.fontMetrics().height() + 4);
    std::vector<QRectF> taken;
    for (size_t row = 0; row < leaf.veinRows.size(); ++row) {
        const WholeVein& vein = leaf.venation->veins[row];
        const Value& angle = leaf.veinRows[row].angle;
        if (!countsAsSecondary(*leaf.venation, vein) || !angle.isNumber() || vein.length * viewport.zoom < room.width())
            continue;
        paintArc(painter, viewport, vein, leaf.venation->veins[vein.parent], angle.number);
        QRectF place({}, room);
        place.moveCenter(viewport.centreOf(vein.line[vein.line.size() * 2 / 3].at));
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
            taken.push_back(place);
            drawBadge(painter, place.center(), countText(std::lround(angle.number)) + "°");
        }
    }
}

} // namespace nervure::ui
