#include "ui/editor/vein_tools.h"

#include "core/analysis/picking.h"
#include "ui/canvas/shape_tools.h"
#include "ui/document/shown_traits.h"

#include <QGuiApplication>

namespace nervure::ui {

VeinTools::VeinTools(Workspace& workspace, const Canvas& canvas)
    : m_workspace(workspace), m_canvas(canvas), m_tracer(workspace.jobs)
{
    connect(&workspace.document, &Document::replaced, &m_tracer, &JobRunner::cancel);
    connect(&m_tracer, &JobRunner::failed, this, &VeinTools::remarked);
}

std::shared_ptr<Tool> VeinTools::make(ToolKind kind)
{
    switch (kind) {
    case ToolKind::TraceVein:
        return std::make_shared<LineTool>([this](QLineF line) { trace(line); });
    case ToolKind::DeleteVein:
        return std::make_shared<PointTool>([this](cv::Point pixel) { editVeinAt(pixel, VeinEditKind::Delete); });
    case ToolKind::SetOrder:
        return std::make_shared<PointTool>([this](cv::Point pixel) { editVeinAt(pixel, VeinEditKind::SetOrder); });
    case ToolKind::MoveBase:
        return std::make_shared<PointTool>([this](cv::Point pixel) { markEnd(pixel, VeinEditKind::MoveBase); });
    case ToolKind::MarkTip:
        return std::make_shared<PointTool>([this](cv::Point pixel) { markEnd(pixel, VeinEditKind::MarkTip); });
    case ToolKind::MarkMidvein:
        return std::make_shared<PointTool>([this](cv::Point pixel) { editVeinAt(pixel, VeinEditKind::MarkMidvein); });
    case ToolKind::MeasuredRegion:
        return std::make_shared<PathTool>(PathTool::Ends::Closed,
                                          [this](const Polygon& corners) { addRegion(corners); });
    default:
        return nullptr;
    }
}

QString VeinTools::hintFor(ToolKind kind)
{
    switch (kind) {
    case ToolKind::TraceVein:
        return tr("Click each end of the missing vein. Click on a vein to join it.");
    case ToolKind::DeleteVein:
        return tr("Click a false vein. With Shift, only the stretch between two junctions goes.");
    case ToolKind::SetOrder:
        return tr("Click a vein to give it the order that is chosen beside the tool.");
    case ToolKind::MoveBase:
        return tr("Click where the petiole meets the blade.");
    case ToolKind::MarkTip:
        return tr("Click where the midvein meets the margin.");
    case ToolKind::MarkMidvein:
        return tr("Click a vein that is part of the midvein.");
    case ToolKind::MeasuredRegion:
        return tr("Drag around the part to measure. Or click each corner, and double-click the last.");
    default:
        return {};
    }
}

std::shared_ptr<const ShownTraits> VeinTools::traitsToCorrect()
{
    const auto& traits = m_workspace.traits.shown();
    Q_EMIT remarked(!traits         ? tr("The veins are not ready yet.")
                    : traits->veins ? QString()
                                    : tr("There are no veins to correct. Choose a method in step 3."));
    return traits && traits->veins ? traits : nullptr;
}

void VeinTools::add(const QString& undoText, int64_t image, const VeinEdit& edit)
{
    m_workspace.document.editImages(undoText, {image},
                                    [&](ProjectImage& edited) { edited.edits.veins.push_back(edit); });
}

void VeinTools::trace(QLineF line)
{
    const auto traits = traitsToCorrect();
    const std::array clicks{Viewport().pixelAt(line.p1()), Viewport().pixelAt(line.p2())};
    if (!traits)
        return;
    if (!std::ranges::all_of(clicks, [&](cv::Point click) { return traits->leaves->map.leafAt(click); })) {
        Q_EMIT remarked(tr("Both ends must be on a leaf."));
        return;
    }
    m_tracer.start(tr("Tracing"), [=, this, scan = m_workspace.image.scan()->scan,
                                   slack = m_canvas.viewport().clickSlack(),
                                   image = m_workspace.document.currentImage()->id](const JobContext& job) {
        return [=, this, edit = tracedBetween(clicks, slack, scan, traits->veins->analysis, traits->measurement, job)] {
            const auto offLeaf = std::ranges::count_if(
                edit.line, [&](const VeinPoint& point) { return !traits->leaves->map.leafAt(point.at); });
            if (offLeaf > std::ssize(edit.line) / 10)
                Q_EMIT remarked(tr("That line leaves the leaf. Trace the vein in shorter steps."));
            else
                add(tr("Trace a vein"), image, edit);
        };
    });
}

void VeinTools::editVeinAt(cv::Point pixel, VeinEditKind kind)
{
    const auto traits = traitsToCorrect();
    if (!traits)
        return;
    const std::optional<Pick> pick = pickVein(traits->measurement, pixel, m_canvas.viewport().clickSlack());
    if (!pick) {
        Q_EMIT remarked(tr("There is no vein there."));
        return;
    }
    const Venation& venation = *traits->measurement[pick->leaf].venation;
    const int64_t image = m_workspace.document.currentImage()->id;
    const Centreline& line = venation.veins[pick->row].line;
    const int order = m_workspace.view->orderToSet;
    if (kind != VeinEditKind::Delete && !venation.hasOrders())
        Q_EMIT remarked(tr("With no base, veins have width classes and no orders. Use Move the base first."));
    else if (kind == VeinEditKind::MarkMidvein)
        add(tr("Mark the midvein"), image, {kind, line});
    else if (kind == VeinEditKind::SetOrder && order > highestOrder && venation.midvein < 0)
        Q_EMIT remarked(tr("Only a leaf with a midvein has intersecondaries."));
    else if (kind == VeinEditKind::SetOrder)
        add(tr("Set a vein's order"), image,
            order > highestOrder ? VeinEdit{VeinEditKind::MarkIntersecondary, line, 2} : VeinEdit{kind, line, order});
    else if (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier))
        add(tr("Delete part of a vein"), image, {kind, venation.network.edges[pick->edge].line});
    else
        add(tr("Delete a vein"), image, {kind, line});
}

void VeinTools::markEnd(cv::Point pixel, VeinEditKind kind)
{
    const auto& leaves = m_workspace.image.leaves();
    const auto place = leaves ? leafPixelNear(leaves->map, pixel, m_canvas.viewport().clickSlack()) : std::nullopt;
    const bool isBase = kind == VeinEditKind::MoveBase;
    Q_EMIT remarked(place ? QString() : isBase ? tr("The base must be on a leaf.") : tr("The tip must be on a leaf."));
    if (place)
        add(isBase ? tr("Move the base") : tr("Mark the tip"), m_workspace.document.currentImage()->id,
            {kind, {{*place}}});
}

void VeinTools::addRegion(const Polygon& corners)
{
    const auto& leaves = m_workspace.image.leaves();
    const Region region = leaves ? Region::ofPolygon(corners, {{}, leaves->map.size}) : Region();
    const bool onLeaf = leaves && std::ranges::any_of(leaves->map.leaves, [&](const Leaf& leaf) {
                            return region.without(leaf.region).area() < region.area();
                        });
    Q_EMIT remarked(onLeaf ? QString() : tr("That region holds no leaf."));
    if (onLeaf)
        m_workspace.document.editCurrentImage(tr("Draw a region"),
                                              [&](ProjectImage& image) { image.edits.regions.push_back(corners); });
}

} // namespace nervure::ui
