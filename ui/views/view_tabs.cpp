#include "ui/views/views.h"

#include <QCoreApplication>
#include <QTabBar>
#include <QTabWidget>

namespace nervure::ui {
namespace {

struct ViewTabs {
    Q_DECLARE_TR_FUNCTIONS(ViewTabs)
};

/// What a tab of details is shown for. Without a mode, it is for both.
using Owner = std::pair<Method, std::optional<RuleMode>>;

QTabWidget* namedTabs(const char* name, const QString& accessibleName)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setAccessibleName(accessibleName);
    tabs->tabBar()->setAccessibleName(accessibleName);
    return tabs;
}

} // namespace

QWidget* makeMethodViews(Workspace& workspace, const Actions& actions)
{
    QTabWidget* details = namedTabs("details", ViewTabs::tr("Plots of the method"));
    std::vector<Owner> owners;
    const auto add = [&](Method owner, QWidget* view, const QString& title, std::optional<RuleMode> mode = {}) {
        owners.emplace_back(owner, mode);
        details->addTab(view, title);
    };
    add(methodId<EvolvedRules>, makeEvolutionView(workspace), ViewTabs::tr("Evolution"));
    add(methodId<EvolvedRules>, makeRocView(workspace), ViewTabs::tr("ROC"), RuleMode::Published);
    add(methodId<EvolvedRules>, makeThresholdView(workspace), ViewTabs::tr("ROC"), RuleMode::Weighted);
    add(methodId<EvolvedRules>, makeKView(workspace), ViewTabs::tr("Accuracy and k"), RuleMode::Weighted);
    add(methodId<EvolvedRules>, makeRuleTable(workspace), ViewTabs::tr("Rules"));
    add(methodId<RidgeCanny>, makeHistogramView(workspace), ViewTabs::tr("Histogram"));
    add(methodId<RidgeCanny>, makeProfileView(workspace, actions), ViewTabs::tr("Profile"));
    add(methodId<AntColony>, makeCoverageView(workspace), ViewTabs::tr("Coverage"));
    const int compareTab = details->addTab(makeCompareView(workspace), ViewTabs::tr("Compare"));

    keepFresh(details, workspace, Change::Settings, [=, &workspace, shown = std::optional<Owner>()]() mutable {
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

QWidget* makeTraitViews(Workspace& workspace, const Actions& actions)
{
    QTabWidget* views = namedTabs("traitViews", ViewTabs::tr("Tables and plots of the traits"));
    views->addTab(makeLeafTable(workspace), ViewTabs::tr("Leaves"));
    const int veins = views->addTab(makeRowTable(workspace, Pick::Kind::Vein), ViewTabs::tr("Veins"));
    const int areoles = views->addTab(makeRowTable(workspace, Pick::Kind::Areole), ViewTabs::tr("Areoles"));
    views->addTab(makeTraitHistogram(workspace), ViewTabs::tr("Histogram"));
    views->addTab(makeSpecimenTable(workspace), ViewTabs::tr("Specimens"));
    views->addTab(makeSurveyView(workspace), ViewTabs::tr("Compare leaves"));
    views->addTab(makeResolutionView(workspace), ViewTabs::tr("Resolution"));
    views->addTab(makeChecksView(workspace, actions), ViewTabs::tr("Checks"));
    QObject::connect(&workspace.traits, &CurrentTraits::pickChanged, views, [=, &workspace] {
        if (const std::optional<Pick>& pick = workspace.traits.pick())
            views->setCurrentIndex(pick->kind == Pick::Kind::Vein ? veins : areoles);
    });
    return views;
}

} // namespace nervure::ui
