#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct MaskPanel {
    Q_DECLARE_TR_FUNCTIONS(MaskPanel)
};

} // namespace

QWidget* makeMaskPanel(Workspace& workspace, const Actions& actions)
{
    Document& document = workspace.document;
    auto* threshold = new SettingsForm(document, {"veins.threshold"});
    QObject::connect(threshold, &SettingsForm::tried, threshold, [&workspace](const std::optional<Settings>& settings) {
        workspace.view.change([&](ViewOptions& options) { options.trial = settings; });
    });
    QLabel* joined = plainLabel();
    QWidget* watchAnts = stacked({joined, sideBySide({buttonFor(actions.ants.play), buttonFor(actions.ants.step)})});
    QWidget* weighted = stacked({new SettingsForm(document, {"veins.least_evidence", "veins.least_hole",
                                                             "veins.complete", "veins.redraw", "veins.close_gaps"}),
                                 watchAnts});
    QWidget* published = new SettingsForm(document, {"cleanup.close_radius", "cleanup.least_piece"});
    QWidget* raw =
        checkBox(MaskPanel::tr("Show veins before clean-up"),
                 MaskPanel::tr("Changes only the view. Exports are always cleaned up."), false, [&workspace](bool on) {
                     workspace.view.change([=](ViewOptions& options) { options.showRawVeins = on; });
                 });

    QWidget* steadiness = makeSteadinessTable(workspace);
    QWidget* panel = stacked({threshold, steadiness, heading(MaskPanel::tr("Clean up")), weighted, published, raw});
    keepFresh(panel, workspace, Change::Settings | Change::Model | Change::Veins, [=, &workspace, &document] {
        const bool graded = document.project().recipe().method()->givesProbability();
        threshold->setVisible(graded);
        steadiness->setVisible(graded);
        weighted->setVisible(graded);
        published->setVisible(!graded);
        const auto& veins = workspace.image.veins();
        const auto workings = veins ? veins->analysis.found.workingsAs<Classification>() : nullptr;
        joined->setText(MaskPanel::tr("Ends joined: %1").arg(workings ? workings->joinedEnds : 0));
        watchAnts->setVisible(document.settings().veins.closeGaps);
    });
    return panel;
}

} // namespace nervure::ui
