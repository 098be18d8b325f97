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
        return std::make_shared<PointTool>([this](cv::Point pixel) { moveBase(pixel); });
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
    if (kind == VeinEditKind::SetOrder && !venation.hasOrders())
        Q_EMIT remarked(tr("With no base, veins have width classes and no orders. Use Move the base first."));
    else if (kind == VeinEditKind::SetOrder)
        add(tr("Set a vein's order"), image, {kind, venation.veins[pick->row].line, m_workspace.view->orderToSet});
    else if (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier))
        add(tr("Delete part of a vein"), image, {kind, venation.network.edges[pick->edge].line});
    else
        add(tr("Delete a vein"), image, {kind, venation.veins[pick->row].line});
}

void VeinTools::moveBase(cv::Point pixel)
{
    const auto& leaves = m_workspace.image.leaves();
    const bool onLeaf = leaves && leaves->map.leafAt(pixel);
    Q_EMIT remarked(onLeaf ? QString() : tr("The base must be on a leaf."));
    if (onLeaf)
        add(tr("Move the base"), m_workspace.document.currentImage()->id, {VeinEditKind::MoveBase, {{pixel}}});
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
