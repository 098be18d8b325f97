#include "ui/editor/trait_layer.h"

#include "core/analysis/picking.h"
#include "core/hierarchy/order_map.h"
#include "ui/canvas/decorations.h"
#include "ui/common/trait_text.h"
#include "ui/document/shown_traits.h"
#include "ui/editor/correction_marks.h"
#include "ui/editor/count_marks.h"

#include <QPainter>

namespace nervure::ui {
namespace {

QPainterPath outlineOf(const Pick& pick, const Measurement& measurement)
{
    const MeasuredLeaf& leaf = measurement.at(pick.leaf);
    QPolygonF points;
    if (pick.kind == Pick::Kind::Vein) {
        points = polygonOf(leaf.venation->veins.at(pick.row).line);
    } else {
        const Outline outline = Outline::of(regionOf(leaf.areoles.at(pick.row), leaf.venation->mask), {});
        for (const cv::Point2f point : outline.rings.front())
            points << Viewport().centreOf(point);
        points << points.front();
    }
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

void paintGaps(QPainter& painter, const Viewport& viewport, const Venation& venation)
{
    for (const WholeVein& vein : venation.veins) {
        for (size_t i = 0; vein.rank <= highestMajorOrder && i < vein.halfEdges.size(); ++i) {
            if (const Edge& edge = venation.network.edges[vein.halfEdges[i].edge]; edge.gap) {
                painter.setPen(QPen(toQColor(veinShades().at(shadeOf(venation, vein)).colour), 1.5, Qt::DotLine));
                painter.drawPolyline(viewport.transform().map(polygonOf(edge.line)));
            }
        }
    }
}

} // namespace

TraitLayer::TraitLayer(Workspace& workspace, Canvas& canvas)
    : m_workspace(workspace), m_canvas(canvas), m_runner(workspace.jobs)
{
    connect(&workspace.traits, &CurrentTraits::changed, this, &TraitLayer::follow);
    connect(&workspace.view, &ViewState::changed, this, &TraitLayer::follow);
    connect(&workspace.traits, &CurrentTraits::pickChanged, this, &TraitLayer::followPick);
    connect(&canvas, &Canvas::clicked, this, &TraitLayer::pickAt);
}

void TraitLayer::follow()
{
    const std::pair wanted(m_workspace.traits.shown(), m_workspace.view->shownColouring());
    if (std::exchange(m_requested, wanted) == wanted)
        return;
    if (!wanted.first) {
        m_runner.cancel();
        m_picture.reset();
        Q_EMIT changed();
        return;
    }
    m_runner.start(tr("Colouring"), [this, wanted](const JobContext& job) {
        return [this, picture = TraitPicture::of(*wanted.first, wanted.second, job)] {
            m_picture = picture;
            Q_EMIT changed();
        };
    });
}

Layer TraitLayer::layer() const
{
    if (!m_picture || m_workspace.view->step != Step::Measure)
        return {};
    // Several colours need more opacity than one does to be told apart, unless they are only a backdrop.
    const double opacity = m_workspace.view->layer(LayerKind::Veins).opacityPercent / 100.0;
    return {m_picture->values, m_picture->palette(picksOut(m_workspace.view->litTrait) ? opacity : std::sqrt(opacity))};
}

void TraitLayer::pickAt(cv::Point pixel)
{
    const auto& traits = m_workspace.traits.shown();
    if (!traits || m_workspace.view->step != Step::Measure)
        return;
    const std::optional<VeinEdit> correction =
        correctionAt(pixel, m_canvas.viewport(), traits->edits, traits->leaves->map);
    m_workspace.view.change([&](ViewOptions& options) { options.pickedCorrection = correction; });
    if (correction)
        return m_workspace.traits.setPick(std::nullopt);
    if (const Leaf* leaf = traits->leaves->map.leafAt(pixel))
        m_workspace.focusOn(*leaf);
    const bool areolesFirst = m_workspace.view->shownColouring() == Colouring::AreoleArea;
    const std::optional<Pick> vein = pickVein(traits->measurement, pixel, m_canvas.viewport().clickSlack());
    const std::optional<Pick> areole = vein && !areolesFirst ? std::nullopt : pickAreole(traits->measurement, pixel);
    m_pickingHere = true;
    m_workspace.traits.setPick(areole ? areole : vein);
    m_pickingHere = false;
}

void TraitLayer::followPick()
{
    const std::optional<Pick>& pick = m_workspace.traits.pick();
    m_picked = pick ? outlineOf(*pick, m_workspace.traits.shown()->measurement) : QPainterPath();
    m_canvas.update();
    if (!pick || m_pickingHere)
        return;
    // A row that was chosen in a table is brought into view, large enough to be seen.
    constexpr double leastSide = 30;
    const QRectF box = m_picked.boundingRect().adjusted(-2, -2, 2, 2);
    const double fitting = 0.9 * std::min(m_canvas.width() / box.width(), m_canvas.height() / box.height());
    const Viewport& now = m_canvas.viewport();
    const double zoom = std::min(fitting, std::max(now.zoom, leastSide / std::max(box.width(), box.height())));
    if (zoom != now.zoom || !QRectF(m_canvas.rect()).contains(now.transform().mapRect(box)))
        m_canvas.setViewport({zoom, QRectF(m_canvas.rect()).center() - zoom * box.center()});
}

void TraitLayer::paintRankKey(QPainter& painter) const
{
    std::array<bool, shadeCount> isShown{};
    for (const MeasuredLeaf& leaf : m_workspace.traits.shown()->measurement)
        for (const WholeVein& vein : leaf.venation->veins)
            isShown.at(shadeOf(*leaf.venation, vein)) = true;
    std::vector<VeinShade> shades;
    for (size_t shade = 0; shade < isShown.size(); ++shade)
        if (isShown.at(shade))
            shades.push_back(veinShades().at(shade));
    std::ranges::stable_sort(shades, {}, &VeinShade::rank);
    for (int line = 0; const VeinShade& shade : shades)
        drawCaption(painter, m_canvas.rect(), translated(shade.name), line++, toQColor(shade.colour));
}

void TraitLayer::paintShadeKey(QPainter& painter) const
{
    const bool widths = m_picture->colouring == Colouring::Width;
    if (m_picture->most == 0)
        return drawCaption(painter, m_canvas.rect(), widths ? tr("No veins") : tr("No closed areoles"));
    constexpr int steps = 4;
    const ColumnInfo column{"", widths ? Unit::Length : Unit::Area, "", ""};
    for (int step = 0; step <= steps; ++step) {
        const double share = 1 - static_cast<double>(step) / steps;
        const double value = m_picture->least * std::pow(m_picture->most / m_picture->least, share);
        drawCaption(painter, m_canvas.rect(), amountText(column, value, m_workspace.document.currentImage()->scale, 2),
                    step, toQColor(TraitPicture::shadeAt(share)));
    }
}

void TraitLayer::paint(QPainter& painter, const Viewport& viewport) const
{
    const auto& traits = m_workspace.traits.shown();
    if (!traits || !m_picture || m_workspace.view->step != Step::Measure)
        return;
    const auto lit = m_workspace.view->litTrait;
    for (const MeasuredLeaf& leaf : traits->measurement) {
        if (m_picture->colouring == Colouring::Order && m_workspace.view->layer(LayerKind::Veins).visible)
            paintGaps(painter, viewport, *leaf.venation);
        if (picksOut(lit))
            paintPickedOut(painter, viewport, leaf, lit);
        if (m_workspace.view->showAngles || lit == &LeafTraits::secondaryAngle)
            paintAngles(painter, viewport, leaf);
        if (const auto& base = leaf.venation->base)
            drawRing(painter, viewport.centreOf(*base), 7);
    }
    for (int number = 0; const Polygon& corners : traits->edits.regions) {
        QPolygonF points;
        for (const cv::Point corner : corners)
            points << viewport.centreOf(corner);
        QPainterPath path;
        path.addPolygon(points);
        path.closeSubpath();
        drawContrasted(painter, path);
        drawBadge(painter, points.front(), tr("Region %1").arg(++number));
    }
    paintCorrections(painter, viewport, m_workspace.document.currentImage()->edits, traits->leaves->map,
                     m_workspace.view->pickedCorrection);
    const QPainterPath picked = viewport.transform().map(m_picked);
    painter.strokePath(picked, QPen(Qt::black, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(picked, QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_picture->colouring == Colouring::Order)
        paintRankKey(painter);
    else if (m_picture->colouring == Colouring::Network)
        paintNodes(painter, viewport, m_canvas.rect(), traits->measurement, lit);
    else
        paintShadeKey(painter);
}

} // namespace nervure::ui
