#include "core/hierarchy/order_map.h"
#include "ui/common/trait_text.h"
#include "ui/document/shown_traits.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct MeasurePanel {
    Q_DECLARE_TR_FUNCTIONS(MeasurePanel)
};

/// The few that most users come for.
template <class Row>
QStringList headlinesOf(const Row& row, const std::optional<Scale>& scale)
{
    constexpr auto stems =
        std::to_array<std::string_view>({"secondaries", "secondary_angle", "long_veins", "interveinal_distance",
                                         "cross_veins", "vla", "areoles", "areole_area_mean"});
    QStringList lines;
    for (const Column<Row>& column : columnsOf<Row>()) {
        const Value& value = row.*column.field;
        if (std::ranges::count(stems, column.stem) > 0 && value.number > 0)
            lines << MeasurePanel::tr("%1: %2").arg(translated(column.label), amountText(column, value.number, scale));
    }
    return lines;
}

QString summaryOf(const Workspace& workspace)
{
    const auto& shown = workspace.traits.shown();
    if (!workspace.document.currentImage())
        return MeasurePanel::tr("No image is open.");
    if (!shown)
        return workspace.traits.problem().isEmpty() ? MeasurePanel::tr("Measuring…") : workspace.traits.problem();
    const Measurement& leaves = shown->measurement;
    if (leaves.empty())
        return MeasurePanel::tr("No leaf was found. If the image is a mask of veins, choose that method in step 3.");
    const auto leaf = leaves.size() == 1
                          ? leaves.begin()
                          : std::ranges::find(leaves, workspace.focusedLeafNumber(), &MeasuredLeaf::number);
    if (leaf == leaves.end())
        return MeasurePanel::tr("%n leaf(s) measured.", nullptr, static_cast<int>(leaves.size()));
    if (!leaf->traits.vla.isNumber())
        return MeasurePanel::tr("Only the blade is measured, because %1.").arg(translated(leaf->traits.vla.whyEmpty()));
    const std::optional<Scale>& scale = workspace.document.currentImage()->scale;
    QStringList lines;
    if (leaves.size() > 1 || !leaf->regionRows.empty())
        lines << MeasurePanel::tr("All of leaf %1").arg(leaf->number);
    if (leaf->venation->hasOrders())
        lines << MeasurePanel::tr("Venation: %1").arg(translated(leaf->traits.venation.word()));
    lines << headlinesOf(leaf->traits, scale);
    for (const RegionTraits& region : leaf->regionRows)
        lines << MeasurePanel::tr("Region %1, which goes into regions.csv").arg(region.region.number)
              << headlinesOf(region, scale).join(" · ");
    if (!shown->edits.veins.empty())
        lines << MeasurePanel::tr("Corrections: %1").arg(shown->edits.veins.size());
    return lines.join('\n');
}

/// A button that takes them all, with a menu to take one.
QWidget* removerOf(QAction* all, QMenu* singly)
{
    QToolButton* button = buttonFor(all);
    button->setMenu(singly);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    return button;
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
    for (int shade = 1; shade <= highestOrder + 1; ++shade)
        orders << translated(veinShades().at(shade).name);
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
    layout->addWidget(colouring);
    QWidget* angles = checkBox(
        MeasurePanel::tr("Show the secondaries' angles"),
        MeasurePanel::tr("Write the angle on each major secondary of the midvein. Only those are counted. Zoom in "
                         "if some have no room."),
        view->showAngles, [&view](bool on) { view.change([=](ViewOptions& options) { options.showAngles = on; }); });
    angles->setObjectName("showAngles");
    layout->addWidget(angles);
    layout->addWidget(new SettingsForm(workspace.document, {"orders.major_only"}));
    layout->addLayout(rowOf({tool(ToolKind::TraceVein), tool(ToolKind::DeleteVein)}));
    layout->addLayout(rowOf({tool(ToolKind::SetOrder), order}));
    layout->addLayout(rowOf({tool(ToolKind::MoveBase), tool(ToolKind::MarkTip)}));
    layout->addLayout(
        rowOf({tool(ToolKind::MarkMidvein), removerOf(actions.measure.resetVeins, actions.measure.corrections)}));
    layout->addLayout(
        rowOf({tool(ToolKind::MeasuredRegion), removerOf(actions.measure.clearRegions, actions.measure.regions)}));
    layout->addLayout(rowOf({tool(ToolKind::Exclude), buttonFor(actions.view.nextLeaf)}));
    layout->addWidget(summary);
    layout->addWidget(retryButton);
    layout->addWidget(warnings);
    QWidget* resume = buttonFor(actions.review.resume);
    layout->insertWidget(0, resume);
    resume->hide();
    QObject::connect(actions.review.resume, &QAction::enabledChanged, resume, &QWidget::setVisible);
    layout->addStretch();
    keepFresh(panel, workspace, traitsOnShow | Change::Display, [=, &workspace] {
        summary->setText(summaryOf(workspace));
        summary->setEnabled(workspace.traits.upToDate() || !workspace.traits.shown());
        retryButton->setHidden(workspace.traits.problem().isEmpty());
        showNotice(warnings, warningsOf(workspace));
    });
    return panel;
}

} // namespace nervure::ui
