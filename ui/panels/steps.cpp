#include "ui/panels/steps.h"

#include "core/pipeline/presets.h"
#include "ui/panels/panels.h"
#include "ui/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>

namespace nervure::ui {
namespace {

struct StepTabs {
    Q_DECLARE_TR_FUNCTIONS(StepTabs)
};

enum Step : uint8_t { LeavesStep, LabelStep, VeinsStep, MeasureStep, ExportStep };

/// What a tab of details is shown for. Without a mode, it is for both.
using Owner = std::pair<Method, std::optional<RuleMode>>;

QWidget* scrolling(QWidget* panel)
{
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QWidget* presetButtons(Document& document)
{
    auto* owner = new QWidget;
    QLayout* row = rowOf({plainLabel(StepTabs::tr("Start from"))});
    for (size_t index = 0; index < presetChoices.size(); ++index) {
        auto* action = new QAction(translated(presetChoices[index].label), owner);
        action->setObjectName(QString("preset ") + presetChoices[index].key);
        action->setToolTip(tooltipOf(
            StepTabs::tr("Set how the specimen is found, and Ridge-Canny's settings, to suit this kind of specimen.")));
        QObject::connect(action, &QAction::triggered, owner, [&document, index] {
            document.setSettings(StepTabs::tr("Use a preset"),
                                 withPreset(document.settings(), static_cast<Preset>(index)));
        });
        row->addWidget(buttonFor(action));
    }
    row->setContentsMargins({});
    owner->setLayout(row);
    return owner;
}

QWidget* makeVeinsPanel(Workspace& workspace, const Actions& actions)
{
    using enum Method;
    const std::vector<std::pair<std::set<Method>, QWidget*>> panels{
        {{Auto},
         plainLabel(StepTabs::tr(
             "This needs no labels, and takes no notice of any. To correct it with strokes, choose Evolved rules."))},
        {{Mask},
         plainLabel(StepTabs::tr("For veins that another program has found. The image may have any two values, in "
                                 "either polarity, and its whole frame is one leaf."))},
        {{Rules}, makeTrainPanel(workspace, actions)},
        {{Auto, Rules}, makeMaskPanel(workspace, actions)},
        {{Rules}, makeTrainingSettings(workspace)},
        {{RidgeCanny, Ants}, presetButtons(workspace.document)},
        {{RidgeCanny}, makeRidgePanel(workspace)},
        {{Ants}, makeAntPanel(workspace, actions)}};
    QLabel* whyEmpty = noticeLabel();
    whyEmpty->setObjectName("whyEmpty");
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(new SettingsForm(workspace.document, {"method"}));
    for (const auto& [methods, own] : panels)
        layout->addWidget(own);
    layout->addWidget(whyEmpty);
    layout->addStretch(1);
    keepFresh(panel, workspace, [=, &workspace] {
        for (const auto& [methods, own] : panels)
            own->setVisible(methods.contains(workspace.document.settings().method));
        showNotice(whyEmpty,
                   workspace.image.veins() ? translated(workspace.image.veins()->analysis.whyEmpty) : QString());
    });
    return panel;
}

QTabWidget* makeDetails(Workspace& workspace, const Actions& actions)
{
    auto* details = new QTabWidget;
    details->setObjectName("details");
    std::vector<Owner> owners;
    const auto add = [&](Method owner, QWidget* view, const QString& title, std::optional<RuleMode> mode = {}) {
        owners.emplace_back(owner, mode);
        details->addTab(view, title);
    };
    add(Method::Rules, makeEvolutionView(workspace), StepTabs::tr("Evolution"));
    add(Method::Rules, makeRocView(workspace), StepTabs::tr("ROC"), RuleMode::Published);
    add(Method::Rules, makeThresholdView(workspace), StepTabs::tr("ROC"), RuleMode::Weighted);
    add(Method::Rules, makeKView(workspace), StepTabs::tr("Accuracy and k"), RuleMode::Weighted);
    add(Method::Rules, makeRuleTable(workspace), StepTabs::tr("Rules"));
    add(Method::RidgeCanny, makeHistogramView(workspace), StepTabs::tr("Histogram"));
    add(Method::RidgeCanny, makeProfileView(workspace, actions), StepTabs::tr("Profile"));
    add(Method::Ants, makeCoverageView(workspace), StepTabs::tr("Coverage"));
    const int compareTab = details->addTab(makeCompareView(workspace), StepTabs::tr("Compare"));

    keepFresh(details, workspace, [=, &workspace, shown = std::optional<Owner>()]() mutable {
        const Method method = workspace.document.settings().method;
        const Owner now{method, workspace.document.settings().rules.mode};
        if (std::exchange(shown, now) == now)
            return;
        const int wanted = details->currentIndex() == compareTab && workspace.view->compareWith
                               ? compareTab
                               : static_cast<int>(std::ranges::find(owners, method, &Owner::first) - owners.begin());
        for (int tab = 0; tab < compareTab; ++tab)
            details->setTabVisible(tab, owners[tab] == now || owners[tab] == Owner(method, std::nullopt));
        details->setCurrentIndex(wanted);
        if (workspace.view->tool == ToolKind::Profile || workspace.view->tool == ToolKind::ReleaseAnts)
            workspace.view.setTool(ToolKind::Move);
    });
    return details;
}

QTabWidget* makeTraitViews(Workspace& workspace)
{
    auto* views = new QTabWidget;
    views->setObjectName("traitViews");
    views->addTab(makeLeafTable(workspace), StepTabs::tr("Leaves"));
    const int veins = views->addTab(makeRowTable(workspace, Pick::Kind::Vein), StepTabs::tr("Veins"));
    const int areoles = views->addTab(makeRowTable(workspace, Pick::Kind::Areole), StepTabs::tr("Areoles"));
    views->addTab(makeTraitHistogram(workspace), StepTabs::tr("Histogram"));
    views->addTab(makeSpecimenTable(workspace), StepTabs::tr("Specimens"));
    views->addTab(makeSurveyView(workspace), StepTabs::tr("Compare leaves"));
    views->addTab(makeResolutionView(workspace), StepTabs::tr("Resolution"));
    QObject::connect(&workspace.traits, &CurrentTraits::pickChanged, views, [=, &workspace] {
        if (const std::optional<Pick>& pick = workspace.traits.pick())
            views->setCurrentIndex(pick->kind == Pick::Kind::Vein ? veins : areoles);
    });
    return views;
}

} // namespace

Steps::Steps(Workspace& workspace, const Actions& actions)
{
    auto* below = new QStackedWidget;
    details = below;
    below->addWidget(makeDetails(workspace, actions));
    below->addWidget(makeTraitViews(workspace));
    auto* steps = new QTabWidget;
    tabs = steps;
    steps->setObjectName("steps");
    steps->setUsesScrollButtons(false);
    steps->addTab(scrolling(makeLeavesPanel(workspace, actions)), StepTabs::tr("1 Leaves"));
    steps->addTab(scrolling(makeLabelPanel(workspace, actions)), StepTabs::tr("2 Label"));
    steps->addTab(scrolling(makeVeinsPanel(workspace, actions)), StepTabs::tr("3 Veins"));
    steps->addTab(scrolling(makeMeasurePanel(workspace, actions)), StepTabs::tr("4 Measure"));
    steps->addTab(scrolling(makeExportPanel(workspace, actions)), StepTabs::tr("5 Export"));

    QObject::connect(steps, &QTabWidget::currentChanged, steps, [&workspace, below](int step) {
        below->setCurrentIndex(step == MeasureStep ? 1 : 0);
        below->setVisible(step == VeinsStep || step == MeasureStep);
        workspace.view.change([=](ViewOptions& options) {
            options.inVeinsStep = step == VeinsStep;
            options.inMeasureStep = step == MeasureStep;
            if (step == LabelStep && !options.painting())
                options.tool = ToolKind::Vein;
            else if (step != LabelStep && !(step == VeinsStep && options.painting()))
                options.tool = ToolKind::Move;
        });
    });
    QObject::connect(&workspace.view, &ViewState::correctionAskedFor, steps,
                     [=](bool ofLeaves) { steps->setCurrentIndex(ofLeaves ? LeavesStep : MeasureStep); });
    QObject::connect(actions.results.train, &QAction::triggered, steps, [=] { steps->setCurrentIndex(VeinsStep); });
}

} // namespace nervure::ui
