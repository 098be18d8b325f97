#include "core/network/order_map.h"
#include "ui/common/trait_text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct MeasurePanel {
    Q_DECLARE_TR_FUNCTIONS(MeasurePanel)
};

QString summaryOf(const Workspace& workspace)
{
    const auto& shown = workspace.traits.shown();
    if (!shown)
        return !workspace.document.currentImage()     ? MeasurePanel::tr("No image is open.")
               : workspace.traits.problem().isEmpty() ? MeasurePanel::tr("Measuring…")
                                                      : workspace.traits.problem();
    if (shown->measurement.empty())
        return MeasurePanel::tr("No leaf was found. If the image is a mask of veins, choose that method in step 3.");
    if (shown->measurement.size() != 1)
        return MeasurePanel::tr("%n leaf(s) measured.", nullptr, static_cast<int>(shown->measurement.size()));
    const LeafTraits& traits = shown->measurement.front().traits;
    if (!traits.vla.isNumber())
        return MeasurePanel::tr("Only the blade is measured, because %1.").arg(translated(traits.vla.whyEmpty()));
    QStringList lines;
    for (const Column<LeafTraits>& column : columnsOf<LeafTraits>()) {
        const Value& value = traits.*column.field;
        const std::array<Value LeafTraits::*, 6> headlines{&LeafTraits::venation,       &LeafTraits::secondaries,
                                                           &LeafTraits::secondaryAngle, &LeafTraits::vla,
                                                           &LeafTraits::areoles,        &LeafTraits::areoleArea};
        if (std::ranges::count(headlines, column.field) > 0 && !value.whyEmpty() &&
            !(column.field == &LeafTraits::areoles && value.number == 0))
            lines << MeasurePanel::tr("%1: %2").arg(
                translated(column.label),
                value.word() || column.unit == Unit::Count
                    ? valueText(column, value, {})
                    : amountText(column, value.number, workspace.document.currentImage()->scale));
    }
    if (!shown->edits.veins.empty())
        lines << MeasurePanel::tr("Corrections: %1").arg(shown->edits.veins.size());
    return lines.join('\n');
}

QString warningsOf(const Workspace& workspace)
{
    const auto& shown = workspace.traits.shown();
    const ImageRef image = workspace.document.currentImage();
    if (!shown || !image)
        return {};
    QStringList warnings;
    if (!image->scale)
        warnings << MeasurePanel::tr("These are in pixels. Set the scale in step 1.");
    else if (image->scaleNeedsConfirming())
        warnings << MeasurePanel::tr("The scale is the file's, and may be wrong. Check it in step 1.");
    std::map<std::string_view, QStringList> leavesWith;
    for (const MeasuredLeaf& leaf : shown->measurement)
        for (const char* warning : leaf.traits.warnings)
            leavesWith[warning] << QString::number(leaf.number);
    for (const auto& [warning, numbers] : leavesWith) {
        const QString text = translated(std::string(warning).c_str());
        warnings << (numbers.size() == std::ssize(shown->measurement)
                         ? text
                         : MeasurePanel::tr("In leaf %1: %2").arg(numbers.join(", "), text));
    }
    return warnings.join('\n');
}

} // namespace

QWidget* makeMeasurePanel(Workspace& workspace, const Actions& actions)
{
    const auto tool = [&](ToolKind kind) { return buttonFor(actions.view.tool(kind)); };
    ViewState& view = workspace.view;
    QComboBox* colouring =
        choiceBox("colouring", MeasurePanel::tr("Colours"),
                  {MeasurePanel::tr("Colour veins by order"), MeasurePanel::tr("Colour veins by width"),
                   MeasurePanel::tr("Colour areoles by area")});
    QObject::connect(colouring, &QComboBox::currentIndexChanged, colouring, [&view](int index) {
        view.change([=](ViewOptions& options) { options.colouring = static_cast<Colouring>(index); });
    });
    QStringList orders;
    for (int order = 1; order <= highestOrder; ++order)
        orders << translated(rankName(order, true));
    QComboBox* order = choiceBox("orderToSet", MeasurePanel::tr("Order to set"), orders);
    order->setCurrentIndex(view->orderToSet - 1);
    QObject::connect(order, &QComboBox::currentIndexChanged, order, [&view](int index) {
        view.change([=](ViewOptions& options) {
            options.orderToSet = index + 1;
            options.tool = ToolKind::SetOrder;
        });
    });
    QLabel* summary = plainLabel();
    summary->setObjectName("traitSummary");
    QLabel* warnings = noticeLabel();
    auto* panel = new QWidget;
    auto* retry = new QAction(MeasurePanel::tr("Try again"), panel);
    QObject::connect(retry, &QAction::triggered, &workspace.traits, &CurrentTraits::retry);
    QWidget* retryButton = buttonFor(retry);

    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(summary);
    layout->addWidget(retryButton);
    QWidget* nextLeaf = buttonFor(actions.view.nextLeaf);
    layout->addWidget(nextLeaf);
    layout->addWidget(colouring);
    QWidget* angles = checkBox(
        MeasurePanel::tr("Show the secondaries' angles"),
        MeasurePanel::tr("Write each secondary's angle beside it. Zoom in if they are crowded."), view->showAngles,
        [&view](bool on) { view.change([=](ViewOptions& options) { options.showAngles = on; }); });
    angles->setObjectName("showAngles");
    layout->addWidget(angles);
    layout->addWidget(new SettingsForm(workspace.document, {"orders.major_only"}));
    layout->addWidget(heading(MeasurePanel::tr("Correct")));
    layout->addLayout(rowOf({tool(ToolKind::TraceVein), tool(ToolKind::DeleteVein)}));
    layout->addLayout(rowOf({tool(ToolKind::SetOrder), order}));
    layout->addLayout(rowOf({tool(ToolKind::MoveBase), buttonFor(actions.measure.resetVeins)}));
    layout->addWidget(heading(MeasurePanel::tr("Regions")));
    layout->addLayout(rowOf({tool(ToolKind::MeasuredRegion), buttonFor(actions.measure.clearRegions)}));
    layout->addWidget(warnings);
    QWidget* resume = buttonFor(actions.review.resume);
    layout->insertWidget(0, resume);
    resume->hide();
    QObject::connect(actions.review.resume, &QAction::enabledChanged, resume, &QWidget::setVisible);
    layout->addStretch();
    keepFresh(panel, workspace, [=, &workspace] {
        nextLeaf->setVisible(workspace.image.leaves() && workspace.image.leaves()->map.leaves.size() > 1);
        summary->setText(summaryOf(workspace));
        summary->setEnabled(workspace.traits.upToDate() || !workspace.traits.shown());
        retryButton->setHidden(workspace.traits.problem().isEmpty());
        showNotice(warnings, warningsOf(workspace));
    });
    return panel;
}

} // namespace nervure::ui
