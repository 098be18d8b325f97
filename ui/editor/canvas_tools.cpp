#include "ui/editor/canvas_tools.h"

#include "core/image/colour_maps.h"
#include "core/rulers/scale_bar.h"
#include "ui/canvas/brush_tool.h"
#include "ui/canvas/shape_tools.h"
#include "ui/dialogs/scale_dialogs.h"

#include <algorithm>

namespace nervure::ui {

CanvasTools::CanvasTools(Workspace& workspace, Canvas& canvas, LabelLayer& labels)
    : m_workspace(workspace), m_canvas(canvas), m_labels(labels), m_veinTools(workspace, canvas)
{
    connect(&m_veinTools, &VeinTools::remarked, this, &CanvasTools::setRemark);
    connect(&workspace.view, &ViewState::changed, this, &CanvasTools::hintChanged);
    connect(&workspace.document, &Document::changed, this, &CanvasTools::follow);
    connect(&workspace.view, &ViewState::changed, this, &CanvasTools::follow);
    connect(&workspace.image, &CurrentImage::changed, this, [this] {
        const auto& now = m_workspace.image.leaves();
        if (!m_leavesBeforeEdit || now == m_leavesBeforeEdit)
            return;
        const auto before = std::exchange(m_leavesBeforeEdit, nullptr);
        if (!now || !std::ranges::equal(now->map.leaves, before->map.leaves, {}, &Leaf::areaPx, &Leaf::areaPx))
            return;
        setRemark(m_image->edits.hasStoredLeaves()
                      ? tr("That did not change any leaf. One that is done keeps its outline until you reopen it.")
                  : m_kind == ToolKind::AddLeaf
                      ? tr("Nothing new stands out from the background there. Use Draw outline instead.")
                  : m_kind == ToolKind::Split
                      ? tr("That parted nothing. The line must start and end outside the leaves.")
                      : tr("That did not change any leaf."));
    });
}

QString CanvasTools::hint() const
{
    if (!m_remark.isEmpty())
        return m_remark;
    const QString byCorners = ' ' + tr("Or click each corner, and double-click the last.");
    switch (m_kind) {
    case ToolKind::Vein:
        return tr("Drag along a vein, staying inside it, or click one pixel. Scroll to zoom, and right-drag to move.");
    case ToolKind::NotVein:
        return tr("Drag over the blade between veins, and over spots. Scroll to zoom, and right-drag to move.");
    case ToolKind::Eraser:
        return tr("Drag over labels to remove them.");
    case ToolKind::Ruler:
        return tr("Click a scale bar, or drag between two marks on a ruler. The further apart they are, the better.");
    case ToolKind::MarkLeaf:
        return tr("Drag over leaf that has no outline, staying inside it. Cross each of its colours.");
    case ToolKind::MarkBackground:
        return tr("Drag over the paper, shadow or label that was taken for leaf, staying off the leaf.");
    case ToolKind::DropLeaf:
        return tr("Click an outlined object that is not a leaf.");
    case ToolKind::AddLeaf:
        return tr("Click a leaf that has no outline.");
    case ToolKind::Split:
        return tr("Drag a line between the touching leaves.") + byCorners;
    case ToolKind::Join:
        return tr("Drag a line through all the parts of one leaf.");
    case ToolKind::Outline:
        return tr("Drag exactly along the leaf's edge.") + byCorners;
    case ToolKind::Exclude:
        return tr("Drag around the tape, tear or bubble.") + byCorners;
    case ToolKind::TracedRegion:
        return tr("Drag around the part that was traced.") + byCorners;
    case ToolKind::Profile:
        return tr("Zoom in, and drag a short line straight across a vein.");
    case ToolKind::ReleaseAnts:
        return tr("Click where the ants have missed a vein. Those that you release count towards the result.");
    case ToolKind::Move:
        return m_workspace.view->step == Step::Measure ? tr("Click a vein or an areole to find its row, or a numbered "
                                                            "correction to pick it. Drag to move, and scroll to zoom.")
                                                       : tr("Drag to move, and scroll to zoom.");
    default:
        return VeinTools::hintFor(m_kind);
    }
}

void CanvasTools::follow()
{
    const ImageRef previous = std::exchange(m_image, m_workspace.document.currentImage());
    const bool otherImage = !previous || !m_image || previous->pixelHash != m_image->pixelHash;
    if (otherImage)
        m_labelsWithStroke.reset();
    if (m_image != previous && !m_labelsWithStroke) {
        m_labels.setLabels(m_image ? m_image->labels : LabelMap());
        m_canvas.update();
    }
    if (otherImage || m_kind != m_workspace.view->tool) {
        m_kind = m_workspace.view->tool;
        m_canvas.setTool(m_image ? makeTool(m_kind) : nullptr);
        setRemark({});
    }
    if (otherImage)
        m_workspace.view.change([](ViewOptions& options) {
            options.profileLine = {};
            options.focusedLeaf.reset();
            options.pickedCorrection.reset();
        });
}

std::shared_ptr<Tool> CanvasTools::makeTool(ToolKind kind)
{
    const auto onPoint = [this](LeafEditKind edit, const QString& text) {
        return std::make_shared<PointTool>([=, this](cv::Point point) { editLeaves({edit, {point}}, text); });
    };
    const auto onPath = [this](PathTool::Ends ends, LeafEditKind edit, const QString& text) {
        return std::make_shared<PathTool>(ends, [=, this](const auto& points) { editLeaves({edit, points}, text); });
    };
    switch (kind) {
    case ToolKind::Vein:
        return makeBrush(Label::Vein, toQColor(colours::orange), tr("Paint vein"));
    case ToolKind::NotVein:
        return makeBrush(Label::NotVein, toQColor(colours::purple), tr("Paint non-vein"));
    case ToolKind::Eraser:
        return makeBrush(Label::None, Qt::white, tr("Erase"));
    case ToolKind::Ruler:
        return std::make_shared<LineTool>(
            [this](QLineF line) {
                if (askForRulerLength(m_canvas.window(), m_workspace, line.length()))
                    m_workspace.view.setTool(ToolKind::Move);
            },
            [this](cv::Point place, const Viewport& viewport) -> std::optional<QLineF> {
                const auto& shown = m_workspace.image.scan();
                const auto bar =
                    shown ? scaleBarAt(shown->scan.pixels, place, cvCeil(viewport.clickSlack())) : std::nullopt;
                if (!bar)
                    return std::nullopt;
                return QLineF(bar->x, bar->y + bar->height / 2.0, bar->br().x, bar->y + bar->height / 2.0);
            });
    case ToolKind::MarkLeaf:
        return onPath(PathTool::Ends::Open, LeafEditKind::MarkLeaf, tr("Mark leaf"));
    case ToolKind::MarkBackground:
        return onPath(PathTool::Ends::Open, LeafEditKind::MarkBackground, tr("Mark background"));
    case ToolKind::DropLeaf:
        return onPoint(LeafEditKind::Drop, tr("Drop a leaf"));
    case ToolKind::AddLeaf:
        return onPoint(LeafEditKind::Add, tr("Add a leaf"));
    case ToolKind::Split:
        return onPath(PathTool::Ends::Open, LeafEditKind::Split, tr("Split leaves"));
    case ToolKind::Join:
        return onPath(PathTool::Ends::Open, LeafEditKind::Join, tr("Join leaves"));
    case ToolKind::Outline:
        return onPath(PathTool::Ends::Closed, LeafEditKind::Outline, tr("Draw an outline"));
    case ToolKind::Exclude:
        return onPath(PathTool::Ends::Closed, LeafEditKind::Exclude, tr("Mask out"));
    case ToolKind::TracedRegion:
        return std::make_shared<PathTool>(PathTool::Ends::Closed, [this](const auto& points) {
            Q_EMIT m_workspace.view.tracedRegionDrawn(points);
            m_workspace.view.setTool(ToolKind::Move);
        });
    case ToolKind::Profile:
        return std::make_shared<LineTool>([this](QLineF line) {
            m_workspace.view.change([=](ViewOptions& options) { options.profileLine = line; });
        });
    case ToolKind::ReleaseAnts:
        return std::make_shared<PointTool>([this](cv::Point point) {
            const bool onLeaf = m_workspace.image.leaves() && m_workspace.image.leaves()->map.leafAt(point);
            setRemark(onLeaf ? QString() : tr("Ants can be released only on a leaf."));
            if (onLeaf)
                m_workspace.ants.releaseAt(point);
        });
    default:
        return m_veinTools.make(kind);
    }
}

std::shared_ptr<Tool> CanvasTools::makeBrush(Label label, const QColor& colour, const QString& undoText)
{
    const auto grown = [this](const BrushTool::Stroke& stroke) {
        // Nobody means to paint what they cannot see.
        m_workspace.view.change([](ViewOptions& options) {
            options.overlaysHidden = false;
            options.antsOnShow = false;
            options.layer(LayerKind::Labels).visible = true;
        });
        LabelMap& labels = m_labelsWithStroke ? *m_labelsWithStroke : m_labelsWithStroke.emplace(m_image->labels);
        stroke.paintInto(labels, stroke.points.size() - 1);
        m_labels.setLabels(labels);
    };
    // The stroke belongs to the image that the tool was made for, even if a key has since shown another.
    const auto ended = [this, undoText, id = m_image->id, hash = m_image->pixelHash](const BrushTool::Stroke& stroke) {
        m_labelsWithStroke.reset();
        if (const ImageRef image = m_workspace.document.project().find(id); image && image->pixelHash == hash) {
            LabelMap labels = image->labels;
            stroke.paintInto(labels);
            if (labels.tiles() != image->labels.tiles())
                m_workspace.document.editImages(undoText, {id}, [&](ProjectImage& edited) { edited.labels = labels; });
        }
        m_labels.setLabels(m_image ? m_image->labels : LabelMap());
        const auto& leaves = m_workspace.image.leaves();
        const bool offLeaf =
            leaves && stroke.label != Label::None && !stroke.points.empty() &&
            std::ranges::none_of(stroke.points, [&](cv::Point point) { return leaves->map.leafAt(point); });
        setRemark(offLeaf
                      ? tr("That stroke is not on a leaf, so training will ignore it. The background needs no labels.")
                      : QString());
    };
    return std::make_shared<BrushTool>(
        label, colour, BrushTool::Listener{[this] { return m_workspace.view->brushPx(); }, grown, ended});
}

void CanvasTools::editLeaves(const LeafEdit& edit, const QString& undoText)
{
    // Letting go of a drag that began on another image.
    if (!m_workspace.image.leaves())
        return;
    setRemark({});
    m_leavesBeforeEdit = m_workspace.image.leaves();
    m_workspace.document.editImages(undoText, {m_image->id},
                                    [&](ProjectImage& image) { image.edits.leaves.push_back(edit); });
}

void CanvasTools::setRemark(const QString& remark)
{
    m_remark = remark;
    Q_EMIT hintChanged();
}

} // namespace nervure::ui
