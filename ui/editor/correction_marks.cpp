#include "ui/editor/correction_marks.h"

#include "core/image/colour_maps.h"
#include "ui/canvas/decorations.h"
#include "ui/editor/count_marks.h"

#include <QPainter>
#include <QPainterPath>

namespace nervure::ui {
namespace {

constexpr double markRadius = 7;

/// Beside the line, so that it hides nothing that is being corrected.
QPointF markOf(const VeinEdit& edit, const Viewport& viewport)
{
    const size_t middle = edit.line.size() / 2;
    const cv::Point2f along = middle == 0 ? cv::Point2f() : directionAt(edit.line, middle);
    const QPointF aside = along == cv::Point2f() ? QPointF(1, -1) : QPointF(along.y, -along.x);
    return viewport.centreOf(edit.line[middle].at) + 1.6 * markRadius * aside;
}

bool isOpen(const VeinEdit& edit, const ImageEdits& edits, const LeafMap& leaves)
{
    const Leaf* leaf = leaves.leafAt(edit.line[edit.line.size() / 2].at);
    return leaf ? !edits.isStored(*leaf) : !edits.isFinished();
}

} // namespace

void paintCorrections(QPainter& painter, const Viewport& viewport, const ImageEdits& edits, const LeafMap& leaves,
                      const std::optional<VeinEdit>& picked)
{
    painter.save();
    QFont small = painter.font();
    small.setPointSizeF(0.75 * small.pointSizeF());
    painter.setFont(small);
    for (int number = 0; const VeinEdit& edit : edits.veins) {
        if (++number; !isOpen(edit, edits, leaves))
            continue;
        const QColor colour = toQColor(edit.removes() ? colours::vermilion
                                       : edit.draws() ? colours::green
                                                      : colours::blue);
        QPainterPath path;
        path.addPolygon(viewport.transform().map(polygonOf(edit.line)));
        if (edit.kind == VeinEditKind::EraseWithin)
            path.closeSubpath();
        if (edit == picked)
            drawContrasted(painter, path);
        else if (edit.removes() || edit.draws())
            painter.strokePath(path, QPen(colour, 1.2, Qt::DashLine));
        const QPointF centre = markOf(edit, viewport);
        const QRectF disc(centre - QPointF(markRadius, markRadius), centre + QPointF(markRadius, markRadius));
        painter.setPen(QPen(Qt::white, edit == picked ? 3 : 1));
        painter.setBrush(colour);
        painter.drawEllipse(disc);
        painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
    painter.restore();
}

std::optional<VeinEdit> correctionAt(cv::Point pixel, const Viewport& viewport, const ImageEdits& edits,
                                     const LeafMap& leaves)
{
    const auto last = std::ranges::find_if(edits.veins.rbegin(), edits.veins.rend(), [&](const VeinEdit& edit) {
        return isOpen(edit, edits, leaves) &&
               QLineF(markOf(edit, viewport), viewport.centreOf(pixel)).length() <= markRadius + viewport.zoom;
    });
    return last == edits.veins.rend() ? std::nullopt : std::optional(*last);
}

} // namespace nervure::ui
