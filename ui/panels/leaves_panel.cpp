#include "core/leaves/edited_scene.h"
#include "ui/common/text.h"
#include "ui/dialogs/scale_dialogs.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>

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
        return LeavesPanel::tr("No leaf was found. Draw a stroke with Mark leaf, and one with Mark background.");
    if (shown->map.leaves.front().areaPx == shown->map.size.area())
        return LeavesPanel::tr("The whole picture counts as one leaf.");
    if (shown->map.leaves.front().isField)
        return LeavesPanel::tr("The outlined tissue counts as one leaf, with no base.");
    return LeavesPanel::tr("%n leaf(s) found. If an outline is wrong, correct it:", nullptr,
                           static_cast<int>(shown->map.leaves.size()));
}

/// The first choice leaves the kind to the setting, or to be recognised, and says what came of that.
QWidget* makeKindForm(Workspace& workspace)
{
    QStringList choices;
    for (const ParamChoice& choice : specimenKindChoices)
        choices << translated(choice.label);
    QComboBox* box = choiceBox("specimenKind", LeavesPanel::tr("This image"), choices);
    box->setToolTip(tooltipOf(LeavesPanel::tr("The kind of specimen in this image. A micrograph is all tissue and has "
                                              "no base. The others are looked for on a background.")));
    Document& document = workspace.document;
    QObject::connect(box, &QComboBox::activated, box, [&document](int index) {
        const auto kind = static_cast<SpecimenKind>(index);
        if (kind == withOwnKind({}, document.currentImage()->edits.leaves).kind)
            return;
        document.editCurrentImage(LeavesPanel::tr("Change the kind of specimen"), [kind](ProjectImage& image) {
            std::erase_if(image.edits.leaves, [](const LeafEdit& edit) { return edit.kind == LeafEditKind::SetKind; });
            if (kind != SpecimenKind::Unknown)
                image.edits.leaves.push_back({.kind = LeafEditKind::SetKind, .specimen = kind});
        });
    });
    keepFresh(box, workspace, Change::Edits | Change::Settings | Change::Progress, [=, &workspace] {
        const ImageRef image = workspace.document.currentImage();
        const SpecimenKind own = image ? withOwnKind({}, image->edits.leaves).kind : SpecimenKind::Unknown;
        const SpecimenKind forAll = workspace.document.settings().leaves.kind;
        const SpecimenKind found = own == SpecimenKind::Unknown && workspace.image.open()
                                       ? workspace.image.leaves()->map.kind
                                       : SpecimenKind::Unknown;
        const auto nameOf = [&](SpecimenKind kind) { return choices.at(static_cast<int>(kind)); };
        box->setItemText(0, forAll != SpecimenKind::Unknown  ? LeavesPanel::tr("%1 (as all)").arg(nameOf(forAll))
                            : found != SpecimenKind::Unknown ? LeavesPanel::tr("%1 (recognised)").arg(nameOf(found))
                                                             : nameOf(found));
        box->setCurrentIndex(static_cast<int>(own));
        box->setEnabled(image != nullptr);
    });
    auto* form = new SettingsForm(document, {"leaves.kind", "leaves.whole_frame"});
    qobject_cast<QFormLayout*>(form->layout())->insertRow(0, LeavesPanel::tr("This image"), box);
    return form;
}

QString doubtAboutScale(const ProjectImage& image)
{
    if (image.scale && image.scale == image.rulerScale && image.fileScale && image.scale->contradicts(*image.fileScale))
        return LeavesPanel::tr("The file says %1 dpi, which the ruler contradicts. It was probably resized.")
            .arg(numberText(image.fileScale->dpi()));
    return image.scaleNeedsConfirming()
               ? LeavesPanel::tr(
                     "A resized image keeps its old dpi, so this can be far out. If there is a ruler, measure it.")
               : QString();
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
    QWidget* sharing = sideBySide({buttonFor(actions.images.shareStrokes), buttonFor(actions.images.forgetStrokes)});
    QLabel* doubt = noticeLabel();
    QWidget* confirm = buttonFor(actions.images.confirmScale);

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(heading(LeavesPanel::tr("Leaves")));
    layout->addWidget(leaves);
    layout->addLayout(rowOf({tool(ToolKind::MarkLeaf), tool(ToolKind::MarkBackground)}));
    layout->addWidget(sharing);
    layout->addLayout(rowOf({tool(ToolKind::DropLeaf), tool(ToolKind::AddLeaf)}));
    layout->addLayout(rowOf({tool(ToolKind::Split), tool(ToolKind::Join)}));
    layout->addLayout(rowOf({tool(ToolKind::Outline), tool(ToolKind::Exclude)}));
    layout->addWidget(buttonFor(actions.images.resetLeaves));
    layout->addWidget(heading(LeavesPanel::tr("Kind of specimen")));
    layout->addWidget(makeKindForm(workspace));
    layout->addWidget(heading(LeavesPanel::tr("Scale")));
    layout->addLayout(rowOf({tool(ToolKind::Ruler), buttonFor(actions.images.typeScale)}));
    layout->addLayout(rowOf({buttonFor(actions.images.readRulers), buttonFor(actions.images.useFileScale)}));
    layout->addLayout(rowOf({buttonFor(actions.images.clearScale), buttonFor(actions.images.nextUnscaled)}));
    layout->addWidget(scale);
    layout->addWidget(doubt);
    layout->addWidget(confirm);
    layout->addStretch();

    keepFresh(panel, workspace, Change::Scales | Change::Edits | Change::Settings | Change::Progress, [=, &workspace] {
        leaves->setText(leavesSummary(workspace));
        scale->setText(scaleSummary(workspace));
        const ImageRef image = workspace.document.currentImage();
        sharing->setVisible(!workspace.document.settings().leaves.examples.empty() ||
                            (image && std::ranges::any_of(image->edits.leaves, &LeafEdit::isStroke)));
        const bool doubtful = image && image->scaleNeedsConfirming();
        showNotice(doubt, image ? doubtAboutScale(*image) : QString());
        confirm->setVisible(doubtful);
    });
    return panel;
}

} // namespace nervure::ui
