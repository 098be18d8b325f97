#include "ui/editor/vein_tools.h"

#include "core/analysis/picking.h"
#include "core/image/colour_maps.h"
#include "ui/canvas/shape_tools.h"
#include "ui/document/shown_traits.h"

#include <QGuiApplication>

namespace nervure::ui {

namespace {

Centreline lineThrough(const QPolygonF& points, int width)
{
    Centreline line;
    for (const QPointF point : points)
        line.push_back({cv::Point2d(point.x() - 0.5, point.y() - 0.5), static_cast<float>(width)});
    return line;
}

std::array<cv::Point, 2> endsOf(QLineF step)
{
    return {Viewport().pixelAt(step.p1()), Viewport().pixelAt(step.p2())};
}

bool leadsTo(const VeinEdit& trace, const VeinEdit& next)
{
    return trace.kind == VeinEditKind::Trace &&
           lengthOf(trace.line.back().at - next.line.front().at) < 4 * trace.line.back().width;
}

bool liesOnLeaves(QLineF step, const LeafMap& leaves)
{
    return std::ranges::all_of(endsOf(step), [&](cv::Point end) { return leaves.leafAt(end); });
}

} // namespace

VeinTools::VeinTools(Workspace& workspace, Canvas& canvas)
    : m_workspace(workspace), m_canvas(canvas), m_wayFinder(workspace.jobs), m_searcher(workspace.jobs)
{
    connect(&workspace.document, &Document::replaced, &m_searcher, &JobRunner::cancel);
    connect(&m_searcher, &JobRunner::failed, this, &VeinTools::remarked);
    connect(&m_searcher, &JobRunner::cancelled, this, [this] { m_searches.clear(); });
    connect(&m_wayFinder, &JobRunner::busyChanged, this, &VeinTools::findAimedWay, Qt::QueuedConnection);
}

std::shared_ptr<Tool> VeinTools::make(ToolKind kind)
{
    const auto strokes = [this](VeinEditKind edit, const QColor& colour, const QString& undoText) {
        const auto width = [this] { return m_workspace.view->brushPx(); };
        return std::make_shared<StrokeTool>(colour, width, [=, this](const QPolygonF& points) {
            drawOrErase(undoText, {edit, lineThrough(points, width())});
        });
    };
    switch (kind) {
    case ToolKind::TraceVein: {
        const auto tool = std::make_shared<WaypointTool>(WaypointTool::Listener{
            [this](QLineF step) { aim(step); }, [this](QLineF step, bool goesOn) { return trace(step, goesOn); }});
        m_waypoints = tool;
        return tool;
    }
    case ToolKind::CountSecondary:
        return std::make_shared<PointTool>([this](cv::Point pixel) { toggleSecondaryAt(pixel); });
    case ToolKind::Pen:
        return strokes(VeinEditKind::Trace, toQColor(colours::yellow), tr("Draw a vein"));
    case ToolKind::VeinEraser:
        return strokes(VeinEditKind::Erase, Qt::white, tr("Erase veins"));
    case ToolKind::Lasso:
        return std::make_shared<PathTool>(PathTool::Ends::Closed, [this](const Polygon& corners) {
            Centreline line(corners.size());
            std::ranges::transform(corners, line.begin(), [](cv::Point corner) { return VeinPoint{corner}; });
            drawOrErase(tr("Delete the veins in a lasso"), {VeinEditKind::EraseWithin, line});
        });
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
        return tr("Click along the missing vein. It ends on a vein, or with a double click or Escape.");
    case ToolKind::CountSecondary:
        return tr(
            "Click a secondary to count it or stop counting it. Click near the end of a missing one to trace it.");
    case ToolKind::Pen:
        return tr("Drag along a missing vein. Only what the pen touches changes. The keys [ and ] change its width.");
    case ToolKind::VeinEraser:
        return tr("Drag over false veins. Only what the eraser touches goes. The keys [ and ] change its width.");
    case ToolKind::Lasso:
        return tr("Drag around the veins to delete. Or click each corner, and double-click the last.");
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

bool VeinTools::takeLeaf(const Leaf& leaf)
{
    m_workspace.focusOn(leaf);
    const bool isStored = m_workspace.document.currentImage()->edits.isStored(leaf);
    if (isStored)
        Q_EMIT remarked(tr("This leaf is done. Reopen it to correct it."));
    return !isStored;
}

void VeinTools::add(const QString& undoText, int64_t image, const VeinEdit& edit)
{
    const Traits traits = m_workspace.traits.shown();
    const bool teaches = m_workspace.view->deletingTeaches && traits && edit.removes();
    m_workspace.document.editImages(undoText, {image}, [&](ProjectImage& edited) {
        edited.edits.veins.push_back(edit);
        if (teaches)
            labelAsFalse(edit, traits->measurement, edited.labels);
    });
}

std::function<VeinEdit(const JobContext&)> VeinTools::searchFor(QLineF step, const Traits& traits) const
{
    return [=, scan = m_workspace.image.scan()->scan, slack = m_canvas.viewport().clickSlack()](const JobContext& job) {
        return tracedBetween(endsOf(step), slack, scan, traits->veins->analysis, traits->measurement, job);
    };
}

void VeinTools::aim(QLineF step)
{
    m_aimedStep = step;
    findAimedWay();
}

/// A way in the making is finished first, or a steady move of the mouse would never show one.
void VeinTools::findAimedWay()
{
    const Traits traits = m_workspace.traits.shown();
    if (!m_aimedStep || m_wayFinder.busy() || !traits || !traits->veins || !m_workspace.image.scan())
        return;
    const QLineF step = std::exchange(m_aimedStep, std::nullopt).value_or(QLineF());
    if (!liesOnLeaves(step, traits->leaves->map))
        return;
    m_wayFinder.start({}, [this, step, search = searchFor(step, traits)](const JobContext& job) {
        QPolygonF way;
        for (const VeinPoint& point : search(job).line)
            way << Viewport().centreOf(point.at);
        return [=, this] {
            if (const auto tool = m_waypoints.lock())
                tool->showWay(step, way);
            m_canvas.update();
        };
    });
}

bool VeinTools::trace(QLineF step, bool goesOn)
{
    const Traits traits = traitsToCorrect();
    if (!traits)
        return false;
    if (!liesOnLeaves(step, traits->leaves->map)) {
        Q_EMIT remarked(tr("Both ends must be on a leaf."));
        return false;
    }
    const cv::Point end = endsOf(step).back();
    if (!takeLeaf(*traits->leaves->map.leafAt(end)))
        return false;
    m_searches.push_back(
        {tr("Trace a vein"), m_workspace.document.currentImage()->id, searchFor(step, traits), traits, goesOn});
    runNextSearch();
    return !pickVein(traits->measurement, end, m_canvas.viewport().clickSlack());
}

void VeinTools::toggleSecondaryAt(cv::Point pixel)
{
    const Traits traits = traitsToCorrect();
    if (!traits)
        return;
    const LeafMap& leaves = traits->leaves->map;
    const float slack = m_canvas.viewport().clickSlack();
    const std::optional<cv::Point> place = leafPixelNear(leaves, pixel, slack);
    const Leaf* leaf = place ? leaves.leafAt(*place) : nullptr;
    if (!leaf) {
        Q_EMIT remarked(tr("There is no leaf there."));
        return;
    }
    const size_t index = leaves.indexOf(*leaf);
    const Venation& venation = *traits->measurement[index].venation;
    if (!takeLeaf(*leaf))
        return;
    if (venation.midvein < 0 || veinAt(venation, pixel, 0).vein == venation.midvein) {
        Q_EMIT remarked(venation.midvein < 0
                            ? tr("Only a leaf with a midvein has secondaries. Use Mark the midvein first.")
                            : tr("That is the midvein."));
        return;
    }
    m_searches.push_back({tr("Count a secondary"), m_workspace.document.currentImage()->id,
                          [=, scan = m_workspace.image.scan()->scan](const JobContext& job) {
                              return secondaryToggledAt(place.value_or(pixel), slack, scan, traits->veins->analysis,
                                                        traits->measurement[index], job);
                          },
                          traits});
    runNextSearch();
}

/// One at a time and in their order, so that a quick second click does not cancel the first.
void VeinTools::runNextSearch()
{
    if (m_searcher.busy() || m_searches.empty())
        return;
    const Search search = m_searches.front();
    m_searches.pop_front();
    m_searcher.start(tr("Tracing"), [this, search](const JobContext& job) {
        return [this, search, edit = search.run(job)] {
            const ImageRef image = m_workspace.document.project().find(search.image);
            const auto offLeaf = std::ranges::count_if(
                edit.line, [&](const VeinPoint& point) { return !search.traits->leaves->map.leafAt(point.at); });
            if (edit.draws() && offLeaf > std::ssize(edit.line) / 10)
                Q_EMIT remarked(tr("That line leaves the leaf. Trace the vein in shorter steps."));
            else if (image && search.goesOn && !image->edits.veins.empty() && leadsTo(image->edits.veins.back(), edit))
                m_workspace.document.editImages(search.undoText, {search.image}, [&](ProjectImage& edited) {
                    std::ranges::copy(edit.line, std::back_inserter(edited.edits.veins.back().line));
                });
            else
                add(search.undoText, search.image, edit);
            QTimer::singleShot(0, this, &VeinTools::runNextSearch);
        };
    });
}

void VeinTools::drawOrErase(const QString& undoText, const VeinEdit& edit)
{
    const Traits traits = traitsToCorrect();
    if (!traits)
        return;
    std::vector<const Leaf*> touched;
    for (const Leaf& leaf : traits->leaves->map.leaves)
        if (!edit.coverIn(leaf.region.box).intersected(leaf.region).empty())
            touched.push_back(&leaf);
    const ImageRef image = m_workspace.document.currentImage();
    if (touched.empty())
        Q_EMIT remarked(tr("There is no leaf there."));
    else if (takeLeaf(*std::ranges::min(touched, {}, [&](const Leaf* leaf) { return image->edits.isStored(*leaf); })))
        add(undoText, image->id, edit);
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
    if (!takeLeaf(traits->leaves->map.leaves[pick->leaf]))
        return;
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
    if (place && takeLeaf(*leaves->map.leafAt(*place)))
        add(isBase ? tr("Move the base") : tr("Mark the tip"), m_workspace.document.currentImage()->id,
            {kind, {{*place}}});
}

void VeinTools::addRegion(const Polygon& corners)
{
    const auto& leaves = m_workspace.image.leaves();
    const Region region = leaves ? Region::ofPolygon(corners, {{}, leaves->map.size}) : Region();
    const ImageRef current = m_workspace.document.currentImage();
    const bool onLeaf = leaves && std::ranges::any_of(leaves->map.leaves, [&](const Leaf& leaf) {
                            return !current->edits.isStored(leaf) && !region.intersected(leaf.region).empty();
                        });
    Q_EMIT remarked(onLeaf                             ? QString()
                    : current->edits.hasStoredLeaves() ? tr("That region holds no leaf that is still open.")
                                                       : tr("That region holds no leaf."));
    if (onLeaf)
        m_workspace.document.editCurrentImage(tr("Draw a region"),
                                              [&](ProjectImage& image) { image.edits.regions.push_back(corners); });
}

} // namespace nervure::ui
