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
    for (size_t index = 0; const MeasuredLeaf& leaf : shown->measurement) {
        // A person has judged a finished leaf, which settles any doubt about its orders.
        const bool isStored = shown->edits.isStored(shown->leaves->map.leaves[index++]);
        for (const char* warning : leaf.traits.warnings)
            if (!isStored || std::ranges::count(orderWarnings, std::string_view(warning)) == 0)
                leavesWith[warning] << QString::number(leaf.number);
    }
    for (const auto& [warning, numbers] : leavesWith) {
        const QString text = translated(std::string(warning).c_str());
        warnings << (numbers.size() == std::ssize(shown->measurement)
                         ? text
                         : MeasurePanel::tr("In leaf %1: %2").arg(numbers.join(", "), text));
    }
    return warnings.join('\n');
}

void addCorrectingTools(QVBoxLayout& layout, ViewState& view, const Actions& actions)
{
    using enum ToolKind;
    const auto tool = [&](ToolKind kind) { return buttonFor(actions.view.tool(kind)); };
    QStringList orders;
    for (int shade = 1; shade <= highestOrder + 1; ++shade)
        orders << translated(veinShades().at(shade).name);
    QComboBox* order = choiceBox("orderToSet", MeasurePanel::tr("Order to set"), orders);
    order->setCurrentIndex(view->orderToSet - 1);
    QObject::connect(order, &QComboBox::currentIndexChanged, order, [&view](int index) {
        view.change([=](ViewOptions& options) {
            options.orderToSet = index + 1;
            options.tool = SetOrder;
        });
    });
    QWidget* teaches = checkBox(
        MeasurePanel::tr("Deleting also teaches the model"),
        MeasurePanel::tr(
            "What you delete or rub out is labelled as non-vein, so the like of it goes from all open leaves."),
        view->deletingTeaches,
        [&view](bool on) { view.change([=](ViewOptions& options) { options.deletingTeaches = on; }); });
    teaches->setObjectName("deletingTeaches");
    QWidget* removePicked = buttonFor(actions.measure.removePicked);
    removePicked->hide();
    QObject::connect(actions.measure.removePicked, &QAction::enabledChanged, removePicked, &QWidget::setVisible);

    layout.addWidget(heading(MeasurePanel::tr("Correct")));
    layout.addWidget(removePicked);
    layout.addLayout(rowOf({tool(CountSecondary), tool(Pen)}));
    layout.addLayout(rowOf({tool(TraceVein), tool(DeleteVein)}));
    layout.addLayout(rowOf({tool(VeinEraser), tool(Lasso)}));
    layout.addLayout(rowOf({tool(SetOrder), order}));
    layout.addLayout(rowOf({tool(MoveBase), tool(MarkTip)}));
    layout.addLayout(rowOf({tool(MarkMidvein), removerOf(actions.measure.resetVeins, actions.measure.corrections)}));
    layout.addLayout(rowOf({tool(MeasuredRegion), removerOf(actions.measure.clearRegions, actions.measure.regions)}));
    layout.addLayout(rowOf({tool(Exclude), buttonFor(actions.view.nextLeaf)}));
    layout.addWidget(teaches);
}

void addViewChoices(QVBoxLayout& layout, ViewState& view)
{
    QComboBox* colouring =
        choiceBox("colouring", MeasurePanel::tr("Colours"),
                  {MeasurePanel::tr("Colour veins by order"), MeasurePanel::tr("Colour veins by width"),
                   MeasurePanel::tr("Colour areoles by area"), MeasurePanel::tr("Centrelines, junctions and endings")});
    QObject::connect(colouring, &QComboBox::currentIndexChanged, colouring, [&view](int index) {
        view.change([=](ViewOptions& options) {
            options.colouring = static_cast<Colouring>(index);
            options.litTrait = nullptr;
        });
    });
    QWidget* angles = checkBox(
        MeasurePanel::tr("Show the secondaries' angles"),
        MeasurePanel::tr("Write the angle on each major secondary of the midvein. Only those are counted. Zoom in if "
                         "some have no room."),
        view->showAngles, [&view](bool on) { view.change([=](ViewOptions& options) { options.showAngles = on; }); });
    angles->setObjectName("showAngles");
    layout.addWidget(heading(MeasurePanel::tr("Show and count")));
    layout.addWidget(colouring);
    layout.addWidget(angles);
}

} // namespace

QWidget* makeMeasurePanel(Workspace& workspace, const Actions& actions)
{
    const FinishCommands& finish = actions.finish;
    auto* panel = new QWidget;
    QLabel* warnings = noticeLabel();
    auto* retry = new QAction(MeasurePanel::tr("Try again"), panel);
    QObject::connect(retry, &QAction::triggered, &workspace.traits, &CurrentTraits::retry);
    QWidget* retryButton = buttonFor(retry);
    QWidget* resume = buttonFor(actions.review.resume);
    resume->hide();
    QObject::connect(actions.review.resume, &QAction::enabledChanged, resume, &QWidget::setVisible);

    auto* layout = new QVBoxLayout(panel);
    layout->setSpacing(4);
    layout->addWidget(resume);
    layout->addWidget(makeTraitSummary(workspace));
    layout->addLayout(rowOf({buttonFor(finish.done), buttonFor(finish.reopen)}));
    layout->addLayout(rowOf({buttonFor(finish.describe), buttonFor(finish.reject)}));
    layout->addWidget(retryButton);
    layout->addWidget(warnings);
    addCorrectingTools(*layout, workspace.view, actions);
    addViewChoices(*layout, workspace.view);
    layout->addWidget(
        new SettingsForm(workspace.document, {"orders.major_only", "endings.least_length", "done.teach"}));
    layout->addStretch();
    keepFresh(panel, workspace, traitsOnShow, [=, &workspace] {
        retryButton->setHidden(workspace.traits.problem().isEmpty());
        showNotice(warnings, warningsOf(workspace));
    });
    return panel;
}

} // namespace nervure::ui
