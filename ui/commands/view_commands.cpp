#include "ui/commands/view_commands.h"

#include "ui/canvas/canvas.h"
#include "ui/common/icons.h"

#include <algorithm>

namespace nervure::ui {
namespace {

/// A tool may be taken from a menu or a key in a step that does not show what it does.
Step stepFor(ToolKind kind, Step now)
{
    using enum ToolKind;
    const auto among = [kind](std::initializer_list<ToolKind> kinds) { return std::ranges::count(kinds, kind) > 0; };
    if (kind == Exclude && now == Step::Measure)
        return now;
    if (among({Ruler, DropLeaf, AddLeaf, Split, Join, Outline, Exclude, MarkLeaf, MarkBackground}))
        return Step::Leaves;
    if (among({TraceVein, DeleteVein, SetOrder, MoveBase, MarkTip, MarkMidvein, MeasuredRegion, CountSecondary, Pen,
               VeinEraser, Lasso}))
        return Step::Measure;
    return among({Vein, NotVein, Eraser}) && now != Step::Train ? Step::Label : now;
}

} // namespace

ViewCommands::ViewCommands(Workspace& workspace, QWidget* window, Canvas& canvas) : Commands(workspace, window)
{
    addTools();
    for (int index = 0; index < stepCount; ++index) {
        const auto step = static_cast<Step>(index);
        steps << addAction(
            {"goToStep",
             QString("&%1  %2").arg(index + 1).arg(stepName(step)),
             {},
             Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
            [&workspace, step] { workspace.view.setStep(step); }, [this] { return !project().images.empty(); });
    }
    connect(&workspace.document, &Document::replaced, this, [&workspace] { workspace.view.setStep(Step::Leaves); });

    QUndoStack& history = workspace.document.undoStack();
    undo = history.createUndoAction(window, tr("&Undo"));
    redo = history.createRedoAction(window, tr("&Redo"));
    // The edit may be out of sight, in another step.
    connect(undo, &QAction::triggered, this,
            [this, &history] { Q_EMIT reported(tr("Undone: %1").arg(history.redoText())); });
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(iconNamed("undo"));
    redo->setIcon(iconNamed("redo"));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));

    smallerBrush =
        addAction({"smallerBrush", tr("&Smaller brush"), {}, Qt::Key_BracketLeft}, [this] { resizeBrush(-1); });
    largerBrush = addAction({"largerBrush", tr("&Larger brush"), {}, Qt::Key_BracketRight}, [this] { resizeBrush(1); });
    zoomIn = addAction({"zoomIn", tr("Zoom &in")}, [&canvas] { canvas.zoomBy(1.5); });
    zoomOut = addAction({"zoomOut", tr("Zoom &out")}, [&canvas] { canvas.zoomBy(1 / 1.5); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    zoomOut->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    fit = addAction({"fit", tr("&Fit"), tr("Show the whole image"), Qt::Key_F}, [&canvas] { canvas.fit(); });
    actualSize = addAction({"actualSize", tr("&Actual pixels"), {}, Qt::Key_1},
                           [&canvas] { canvas.zoomBy(1 / canvas.viewport().zoom); });
    nextLeaf = addAction(
        {"nextLeaf", tr("Zoom to the next l&eaf"),
         tr("Fill the view with each leaf in turn, and then show them all again"), Qt::Key_L},
        [this, &canvas] { showNextLeaf(canvas); },
        [&workspace] { return workspace.image.leaves() && !workspace.image.leaves()->map.leaves.empty(); });
    nextLeaf->setIconText(tr("Next leaf"));
    hideOverlays = addAction(
        {"hideOverlays", tr("&Hide overlay"), tr("Flick everything off the image, and on again"), Qt::Key_O},
        [&workspace] {
            workspace.view.change([](ViewOptions& options) { options.overlaysHidden = !options.overlaysHidden; });
        });
    hideOverlays->setCheckable(true);
    hideOverlays->setAutoRepeat(false);

    connect(&workspace.view, &ViewState::changed, this, &ViewCommands::refreshChecks);
    refreshChecks();
}

void ViewCommands::addTools()
{
    addTool(ToolKind::Move, {"move", tr("&Move the image"),
                             tr("Drag to move the image. The right button does so with any tool"), Qt::Key_M});
    tool(ToolKind::Move)->setIconText(tr("Move"));
    addTool(ToolKind::Vein, {"vein", tr("&Vein"), tr("Label vein pixels"), Qt::Key_V});
    addTool(ToolKind::NotVein, {"notVein", tr("&Non-vein"), tr("Label pixels that are not vein"), Qt::Key_N});
    addTool(ToolKind::Eraser, {"eraser", tr("&Eraser"), tr("Remove labels"), Qt::Key_E});
    addTool(ToolKind::Ruler,
            {"ruler", tr("Measure a ruler"), tr("Set the scale by clicking a scale bar, or dragging along a ruler")});
    addTool(ToolKind::MarkLeaf, {"markLeaf", tr("Mark leaf"),
                                 tr("Draw a stroke on leaf that was missed, and it is taken in up to its edge")});
    addTool(ToolKind::MarkBackground,
            {"markBackground", tr("Mark background"),
             tr("Draw a stroke on something that is not leaf, and it is left out up to its edge")});
    addTool(ToolKind::DropLeaf, {"dropLeaf", tr("Drop a leaf"), tr("Leave out something that is not a leaf")});
    addTool(ToolKind::AddLeaf, {"addLeaf", tr("Add a leaf"), tr("Take in a leaf that was missed")});
    addTool(ToolKind::Split, {"split", tr("Split"), tr("Part leaves that touch")});
    addTool(ToolKind::Join, {"join", tr("Join"), tr("Count several leaflets or pieces as one leaf")});
    addTool(ToolKind::Outline, {"outline", tr("Draw outline"), tr("Draw a leaf's outline yourself")});
    addTool(ToolKind::Exclude, {"exclude", tr("Mask out"), tr("Leave tape, a tear or a bubble out of a leaf")});

    addTool(ToolKind::Profile,
            {"profile", tr("Draw a profile"), tr("Drag across a vein to plot it against the filter")});
    addTool(ToolKind::ReleaseAnts,
            {"releaseAnts", tr("Release ants"), tr("Click a spot to let more ants loose there")});
    addTool(ToolKind::TraceVein, {"traceVein", tr("Trace a vein"),
                                  tr("Click points along a missing vein, and it is traced between them"), Qt::Key_A});
    addTool(ToolKind::CountSecondary,
            {"countSecondary", tr("Secondaries"),
             tr("One click counts a secondary, stops counting it, or traces a missing one"), Qt::Key_S});
    addTool(ToolKind::Pen,
            {"pen", tr("Pen"), tr("Draw a missing vein freehand. The model does not learn from it"), Qt::Key_B});
    addTool(ToolKind::VeinEraser, {"veinEraser", tr("Rub out"),
                                   tr("Erase veins where you drag. The model does not learn from it"), Qt::Key_X});
    addTool(ToolKind::Lasso, {"lasso", tr("Lasso"), tr("Delete all the veins inside a line that you draw"), Qt::Key_Q});
    addTool(ToolKind::DeleteVein,
            {"deleteVein", tr("Delete a vein"), tr("Click a false vein to take it out"), Qt::Key_C});
    addTool(ToolKind::SetOrder,
            {"setOrder", tr("Set order to"), tr("Click a vein to give it this order. Its branches follow")});
    addTool(ToolKind::MoveBase, {"moveBase", tr("Move the base"), tr("Say where the veins enter the blade")});
    addTool(ToolKind::MarkTip,
            {"markTip", tr("Mark the tip"), tr("Say where the midvein ends. The other veins follow")});
    addTool(ToolKind::MarkMidvein,
            {"markMidvein", tr("Mark the midvein"), tr("Say which vein is the midvein. The other veins follow")});
    addTool(ToolKind::MeasuredRegion,
            {"region", tr("Draw a region"), tr("Measure a part of the leaf as well as the whole")});
}

QString ViewCommands::stepName(Step step)
{
    return QStringList{tr("Leaf and scale"), tr("Label", "a step"), tr("Train", "a step"), tr("Measure", "a step"),
                       tr("Export", "a step")}
        .at(static_cast<int>(step));
}

void ViewCommands::addTool(ToolKind kind, const ActionInfo& info)
{
    const auto choose = [this, kind] {
        m_workspace.view.setStep(stepFor(kind, m_workspace.view->step));
        m_workspace.view.setTool(kind);
        if (kind == ToolKind::CountSecondary)
            m_workspace.view.change([](ViewOptions& options) { options.litTrait = &LeafTraits::secondaries; });
        refreshChecks();
    };
    m_tools[kind] = addAction(info, choose, [this] { return !project().images.empty(); });
    m_tools[kind]->setCheckable(true);
}

void ViewCommands::showNextLeaf(Canvas& canvas)
{
    const LeafMap& map = m_workspace.image.leaves()->map;
    const Leaf* focused = m_workspace.image.leafOf(m_workspace.view->focusedLeaf);
    const size_t next = focused ? map.indexOf(*focused) + 1 : 0;
    if (next == map.leaves.size()) {
        m_workspace.view.change([](ViewOptions& options) { options.focusedLeaf.reset(); });
        return canvas.fit();
    }
    m_workspace.focusOn(map.leaves[next]);
    canvas.fit(map.leaves[next].region.box);
    Q_EMIT reported(tr("Leaf %1 of %2").arg(next + 1).arg(map.leaves.size()));
}

void ViewCommands::resizeBrush(int direction)
{
    m_workspace.view.change([=](ViewOptions& options) {
        int& size = options.brushPx();
        size = std::clamp(size + direction * std::max(1, size / 4), 1, ViewOptions::widestBrushPx);
    });
}

void ViewCommands::refreshChecks()
{
    for (const auto& [kind, action] : m_tools)
        action->setChecked(kind == m_workspace.view->tool);
    hideOverlays->setChecked(m_workspace.view->overlaysHidden);
}

} // namespace nervure::ui
