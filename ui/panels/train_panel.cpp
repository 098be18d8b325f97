#include "core/pipeline/train.h"
#include "ui/panels/panels.h"
#include "ui/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct TrainPanel {
    Q_DECLARE_TR_FUNCTIONS(TrainPanel)
};

QString progressText(const Trainer& trainer)
{
    if (trainer.history().empty())
        return TrainPanel::tr("Reading the labels…");
    if (trainer.finishing())
        return TrainPanel::tr("Measuring accuracy on held-out labels…");
    const auto rules = static_cast<int>(std::ranges::count(trainer.history(), true, &Generation::addedRule));
    return trainer.paused() ? TrainPanel::tr("Paused, with %n rule(s) so far.", nullptr, rules)
                            : TrainPanel::tr("Evolving, with %n rule(s) so far…", nullptr, rules);
}

QString modelText(const Project& project)
{
    if (!project.model)
        return TrainPanel::tr("There is no model yet.");
    const int rules = static_cast<int>(project.model->ruleSet.rules.size());
    const QString origin = project.modelDigest
                               ? TrainPanel::tr("The model has %n rule(s).", nullptr, rules)
                               : TrainPanel::tr("The model came from a file, and has %n rule(s).", nullptr, rules);
    const std::optional<HeldOut>& heldOut = project.model->heldOut;
    if (!heldOut)
        return origin + ' ' + translated(tooFewStrokesToHoldOut());
    const QString basis = heldOut->by == HeldOutBy::Image ? TrainPanel::tr("On images held out of training:")
                                                          : TrainPanel::tr("On strokes held out of training:");
    return QStringList{origin, basis,
                       TrainPanel::tr("  %1 of vein pixels found").arg(percentText(heldOut->rates.truePositive)),
                       TrainPanel::tr("  %1 of non-vein taken for vein").arg(percentText(heldOut->rates.falsePositive))}
        .join('\n');
}

QString adviceText(const Workspace& workspace)
{
    const Project& project = workspace.document.project();
    if (workspace.trainer.running())
        return {};
    QString missing = translated(missingLabels(project.labelCounts()));
    if (!workspace.trainer.problem().isEmpty())
        return workspace.trainer.problem();
    if (!project.model)
        return missing;
    if (project.modelDigest && !project.modelIsStale() && project.model->params != project.settings.rules)
        return TrainPanel::tr("Training was stopped early. Press Train for the whole model.");
    return project.modelIsStale() ? TrainPanel::tr("The labels or settings have changed. Press Train to use them.")
                                  : QString();
}

QWidget* checkBox(const QString& text, const QString& help, bool checked, const std::function<void(bool)>& toggled)
{
    auto* box = new QCheckBox(text);
    box->setToolTip(tooltipOf(help));
    box->setChecked(checked);
    QObject::connect(box, &QCheckBox::toggled, box, toggled);
    return box;
}

} // namespace

QWidget* makeTrainPanel(Workspace& workspace, const Actions& actions)
{
    Document& document = workspace.document;
    QLabel* status = plainLabel();
    status->setObjectName("trainingStatus");
    status->setAlignment(Qt::AlignTop);
    status->setMinimumHeight(4 * status->fontMetrics().lineSpacing());
    status->setToolTip(tooltipOf(
        TrainPanel::tr("To measure accuracy, Nervure trains again without some of your labels and tests on "
                       "those. The figures are before clean-up, and hold only for pixels like those you labelled.")));
    QLabel* advice = noticeLabel();
    advice->setObjectName("trainingAdvice");
    QWidget* watch =
        checkBox(TrainPanel::tr("Slow enough to watch"), TrainPanel::tr("The rules come out the same at any speed."),
                 workspace.trainer.watched(), [&workspace](bool on) { workspace.trainer.setWatched(on); });
    watch->setObjectName("watch");

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addLayout(
        rowOf({buttonFor(actions.results.train), buttonFor(actions.results.pause), buttonFor(actions.results.stop)}));
    layout->addWidget(watch);
    layout->addWidget(status);
    layout->addWidget(heading(TrainPanel::tr("Tune")));
    layout->addWidget(new SettingsForm(document, {"rules.k", "rules.stop_fitness"}));
    layout->addWidget(advice);
    layout->addWidget(heading(TrainPanel::tr("Clean up")));
    layout->addWidget(new SettingsForm(document, {"cleanup.close_radius", "cleanup.least_piece"}));
    layout->addWidget(checkBox(
        TrainPanel::tr("Show veins before clean-up"),
        TrainPanel::tr("Changes only the view. Exports are always cleaned up."), false,
        [&workspace](bool on) { workspace.view.change([=](ViewOptions& options) { options.showRawVeins = on; }); }));
    layout->addWidget(
        folded(TrainPanel::tr("More settings"),
               new SettingsForm(document, {"rules.start_width", "rules.vein_share", "rules.population",
                                           "rules.generations", "rules.mutation_chance", "rules.mutation_step",
                                           "rules.max_rules", "seed", "rules.prune"})));
    layout->addStretch();

    keepFresh(panel, workspace, [=, &workspace] {
        status->setText(workspace.trainer.running() ? progressText(workspace.trainer)
                                                    : modelText(workspace.document.project()));
        showNotice(advice, adviceText(workspace));
    });
    return panel;
}

} // namespace nervure::ui
