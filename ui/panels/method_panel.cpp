#include "core/analysis/presets.h"
#include "ui/common/text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct MethodPanel {
    Q_DECLARE_TR_FUNCTIONS(MethodPanel)
};

QWidget* presetButtons(Document& document)
{
    auto* owner = new QWidget;
    QLayout* row = rowOf({});
    for (size_t index = 0; index < presetChoices.size(); ++index) {
        auto* action = new QAction(translated(presetChoices[index].label), owner);
        action->setObjectName(QString("preset ") + presetChoices[index].key);
        action->setToolTip(tooltipOf(
            static_cast<Preset>(index) == Preset::MajorVeins
                ? MethodPanel::tr("Keep orders 1 and 2 only, until you choose another method.")
                : MethodPanel::tr(
                      "Set how the specimen is found, and Ridge-Canny's settings, to suit this kind of specimen.")));
        QObject::connect(action, &QAction::triggered, owner, [&document, index] {
            Settings settings = withPreset(document.settings(), static_cast<Preset>(index));
            settings.majorOnlyFromPreset |= !document.settings().majorOnly;
            document.setSettings(MethodPanel::tr("Use a preset"), settings);
        });
        row->addWidget(buttonFor(action));
    }
    row->setContentsMargins({});
    owner->setLayout(row);
    return stacked({plainLabel(MethodPanel::tr("Start from the settings for")), owner});
}

} // namespace

QWidget* makeMethodPanel(Workspace& workspace, const Actions& actions)
{
    // Each panel, and the methods that show it.
    const std::vector<std::pair<std::set<Method>, QWidget*>> panels{
        {{methodId<EvolvedRules>}, makeTrainPanel(workspace, actions)},
        {{methodId<Automatic>, methodId<EvolvedRules>}, makeMaskPanel(workspace, actions)},
        {{methodId<EvolvedRules>}, makeTrainingSettings(workspace)},
        {{methodId<RidgeCanny>, methodId<AntColony>}, presetButtons(workspace.document)},
        {{methodId<RidgeCanny>}, makeRidgePanel(workspace)},
        {{methodId<AntColony>}, makeAntPanel(workspace, actions)},
    };
    QLabel* whyEmpty = noticeLabel();
    whyEmpty->setObjectName("whyEmpty");
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(new SettingsForm(workspace.document, {"method"}));
    for (const auto& [methods, own] : panels)
        layout->addWidget(own);
    layout->addWidget(whyEmpty);
    layout->addStretch(1);
    keepFresh(panel, workspace, Change::Settings | Change::Veins, [=, &workspace] {
        for (const auto& [methods, own] : panels)
            own->setVisible(methods.contains(workspace.document.settings().method));
        showNotice(whyEmpty,
                   workspace.image.veins() ? translated(workspace.image.veins()->analysis.found.whyEmpty) : QString());
    });
    return panel;
}

} // namespace nervure::ui
