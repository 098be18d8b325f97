#include "ui/common/text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>
#include <QSlider>

namespace nervure::ui {
namespace {

struct AntPanel {
    Q_DECLARE_TR_FUNCTIONS(AntPanel)
};

QLayout* viewingControls(Workspace& workspace)
{
    constexpr double notchesPerDoubling = 10;
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setRange(10, 100);
    speed->setValue(qRound(notchesPerDoubling * std::log2(workspace.ants.stepsPerSecond())));
    speed->setToolTip(tooltipOf(AntPanel::tr("From 2 to 1,000 steps a second. It changes no result.")));
    ignoreWheel(speed);
    QObject::connect(speed, &QSlider::valueChanged, speed, [&workspace](int notch) {
        workspace.ants.setStepsPerSecond(std::exp2(notch / notchesPerDoubling));
    });

    QComboBox* shown = choiceBox("antView", AntPanel::tr("Show"),
                                 {AntPanel::tr("The finished mask"), AntPanel::tr("Ants and pheromone")});
    keepFresh(shown, workspace, Change::Display,
              [=, &workspace] { shown->setCurrentIndex(workspace.view->antsOnShow ? 1 : 0); });
    QObject::connect(shown, &QComboBox::activated, shown, [&workspace](int index) {
        workspace.view.change([=](ViewOptions& options) { options.antsOnShow = index == 1; });
    });

    auto* form = new QFormLayout;
    form->addRow(AntPanel::tr("Speed"), speed);
    form->addRow(AntPanel::tr("Show"), shown);
    return form;
}

} // namespace

QWidget* makeAntPanel(Workspace& workspace, const Actions& actions)
{
    const AntCommands& ants = actions.ants;
    auto* mask = new SettingsForm(workspace.document, {"ants.threshold", "ants.close_radius", "ants.least_piece"});
    // These change the mask and not the walk, so the mask is what must be seen.
    QObject::connect(mask, &SettingsForm::committed, mask,
                     [&workspace] { workspace.view.change([](ViewOptions& options) { options.antsOnShow = false; }); });

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(new SettingsForm(workspace.document, {"ants.follow"}));
    layout->addLayout(rowOf({buttonFor(ants.play), buttonFor(ants.step), buttonFor(ants.restart)}));
    layout->addLayout(viewingControls(workspace));
    layout->addLayout(rowOf({buttonFor(actions.view.tool(ToolKind::ReleaseAnts)), buttonFor(ants.removeReleased)}));
    layout->addWidget(heading(AntPanel::tr("From pheromone to mask")));
    layout->addWidget(mask);
    layout->addWidget(buttonFor(ants.saveAnimation));
    layout->addWidget(
        folded(AntPanel::tr("The colony's settings"),
               new SettingsForm(workspace.document,
                                {"ants.count", "ants.per_megapixel", "ants.steps", "ants.alpha", "ants.beta",
                                 "ants.rho", "ants.delta", "ants.start_pheromone", "ants.memory", "ants.dead_band",
                                 "ants.smoothing", "ants.channel", "seed"})));
    layout->addStretch();
    return panel;
}

} // namespace nervure::ui
