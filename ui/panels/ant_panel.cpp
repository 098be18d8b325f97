#include "core/image/colour_maps.h"
#include "ui/canvas/scene.h"
#include "ui/panels/panels.h"
#include "ui/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/settings_form.h"

#include <QComboBox>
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

    auto* shown = new QComboBox;
    shown->addItems({AntPanel::tr("The finished mask"), AntPanel::tr("Ants and pheromone")});
    ignoreWheel(shown);
    keepFresh(shown, workspace, [=, &workspace] { shown->setCurrentIndex(workspace.view->antsOnShow ? 1 : 0); });
    QObject::connect(shown, &QComboBox::activated, shown, [&workspace](int index) {
        workspace.view.change([=](ViewOptions& options) { options.antsOnShow = index == 1; });
    });

    auto* form = new QFormLayout;
    form->addRow(AntPanel::tr("Speed"), speed);
    form->addRow(AntPanel::tr("Show"), shown);
    return form;
}

QList<QPointF> coveragePoints(const std::vector<double>& shares)
{
    QList<QPointF> points{{0, 0}};
    for (const double share : shares)
        points.emplace_back(static_cast<double>(points.size()), 100 * share);
    return points;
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

QWidget* makeCoverageView(Workspace& workspace)
{
    auto* view = new QWidget;
    auto* plot = new Plot(AntPanel::tr("Step"), AntPanel::tr("Coverage (%)"));
    const int whole = plot->addSeries(AntPanel::tr("The whole run"), Qt::gray);
    const int watched = plot->addSeries(AntPanel::tr("So far"), toQColor(colours::vermilion), Plot::Style::Filled);
    layOutPlot(view, plot,
               {plainLabel(AntPanel::tr(
                    "How much of the leaf the ants have walked on. When it levels off, more steps add little.")),
                makeSavePlotButton(workspace, {{AntPanel::tr("Coverage"), plot}})});
    const auto refresh = [=, &workspace] {
        const auto& veins = workspace.image.veins();
        const QList<QPointF> all =
            coveragePoints(veins && veins->analysis.trails ? veins->analysis.trails->coverage : std::vector<double>());
        const QList<QPointF> soFar = coveragePoints(workspace.ants.coverage());
        plot->setPoints(whole, all);
        plot->setPoints(watched, soFar);
        plot->setXRange(0, std::max<double>(all.back().x(), workspace.document.settings().ants.colony.steps));
        plot->setYRange(0, 10 * std::ceil(std::max(all.back().y(), soFar.back().y()) / 10 + 0.1));
    };
    QObject::connect(&workspace.ants, &AntShow::changed, view, refresh);
    QObject::connect(&workspace.image, &CurrentImage::changed, view, refresh);
    return view;
}

} // namespace nervure::ui
