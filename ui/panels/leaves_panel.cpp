#include "ui/common/text.h"
#include "ui/dialogs/scale_dialogs.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct LeavesPanel {
    Q_DECLARE_TR_FUNCTIONS(LeavesPanel)
};

QString leavesSummary(const Workspace& workspace)
{
    const auto& shown = workspace.image.leaves();
    if (!shown)
        return workspace.image.busy() ? LeavesPanel::tr("Looking for leaves…") : LeavesPanel::tr("No image is open.");
    if (shown->map.leaves.empty())
        return LeavesPanel::tr("No leaf was found. Use Add a leaf or Draw outline.");
    if (shown->map.leaves.front().areaPx == shown->map.size.area())
        return LeavesPanel::tr("The whole picture counts as one leaf.");
    return LeavesPanel::tr("%n leaf(s) found. If an outline is wrong, correct it:", nullptr,
                           static_cast<int>(shown->map.leaves.size()));
}

QString scaleSummary(const Workspace& workspace)
{
    const ImageRef image = workspace.document.currentImage();
    if (!image)
        return {};
    const QString scale = image->scale ? scaleText(*image->scale) + '\n' + scaleSourceText(image->scale->source)
                                       : LeavesPanel::tr("Unknown, so results will be in pixels.");
    return scale + '\n' + largestLeafText(workspace, image->scale);
}

} // namespace

QWidget* makeLeavesPanel(Workspace& workspace, const Actions& actions)
{
    const auto tool = [&](ToolKind kind) { return buttonFor(actions.view.tool(kind)); };
    QLabel* leaves = plainLabel();
    QLabel* scale = plainLabel();
    leaves->setObjectName("leavesSummary");
    scale->setObjectName("scaleSummary");
    QLabel* doubt = noticeLabel();
    QWidget* confirm = buttonFor(actions.images.confirmScale);

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(heading(LeavesPanel::tr("Leaves")));
    layout->addWidget(leaves);
    layout->addLayout(rowOf({tool(ToolKind::DropLeaf), tool(ToolKind::AddLeaf)}));
    layout->addLayout(rowOf({tool(ToolKind::Split), tool(ToolKind::Join)}));
    layout->addLayout(rowOf({tool(ToolKind::Outline), tool(ToolKind::Exclude)}));
    layout->addWidget(buttonFor(actions.images.resetLeaves));
    layout->addWidget(new SettingsForm(workspace.document, {"leaves.whole_frame"}));
    layout->addWidget(heading(LeavesPanel::tr("Scale")));
    layout->addLayout(rowOf({tool(ToolKind::Ruler), buttonFor(actions.images.typeScale)}));
    layout->addLayout(rowOf({buttonFor(actions.images.useFileScale), buttonFor(actions.images.clearScale)}));
    layout->addWidget(buttonFor(actions.images.nextUnscaled));
    layout->addWidget(scale);
    layout->addWidget(doubt);
    layout->addWidget(confirm);
    layout->addStretch();

    keepFresh(panel, workspace, Change::Scales | Change::Progress, [=, &workspace] {
        leaves->setText(leavesSummary(workspace));
        scale->setText(scaleSummary(workspace));
        const ImageRef image = workspace.document.currentImage();
        const bool doubtful = image && image->scaleNeedsConfirming();
        showNotice(
            doubt,
            doubtful
                ? LeavesPanel::tr(
                      "A resized image keeps its old dpi, so this can be far out. If there is a ruler, measure it.")
                : QString());
        confirm->setVisible(doubtful);
    });
    return panel;
}

} // namespace nervure::ui
