#include "core/methods/evolved/training.h"
#include "ui/common/text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct TrainPanel {
    Q_DECLARE_TR_FUNCTIONS(TrainPanel)
};

QString progressText(const Trainer& trainer, const RuleParams& params)
{
    if (trainer.history().empty())
        return TrainPanel::tr("Reading the labels…");
    if (trainer.finishing())
        return TrainPanel::tr("Measuring accuracy on held-out labels…");
    const int rules =
        params.rulesPerRound() * static_cast<int>(std::ranges::count(trainer.history(), true, &Generation::addedRule));
    return trainer.paused() ? TrainPanel::tr("Paused, with %n rule(s) so far.", nullptr, rules)
                            : TrainPanel::tr("Evolving, with %n rule(s) so far…", nullptr, rules);
}

QString basisText(HeldOutBy by)
{
    return by == HeldOutBy::Image    ? TrainPanel::tr("On images held out of training:")
           : by == HeldOutBy::Stroke ? TrainPanel::tr("On strokes held out of training:")
                                     : TrainPanel::tr("On held-out parts of the labelled images:");
}

QString modelText(const Project& project, double thresholdPercent)
{
    if (!project.model)
        return TrainPanel::tr("There is no model yet, so this is the automatic result.");
    const int rules = project.model->classifier->ruleCount();
    const QString origin = project.trainedOn
                               ? TrainPanel::tr("The model has %n rule(s).", nullptr, rules)
                               : TrainPanel::tr("The model came from a file, and has %n rule(s).", nullptr, rules);
    const std::optional<HeldOut>& heldOut = project.model->heldOut;
    if (!heldOut)
        return origin + ' ' + translated(learnerFor(project.model->params.mode).tooFewToHoldOut());
    const Rates rates = heldOut->ratesAt(thresholdPercent);
    return QStringList{origin, basisText(heldOut->by),
                       TrainPanel::tr("  %1 of vein pixels found").arg(percentText(rates.truePositive)),
                       TrainPanel::tr("  %1 of non-vein taken for vein").arg(percentText(rates.falsePositive))}
        .join('\n');
}

} // namespace

QString trainingAdvice(const Workspace& workspace)
{
    const Project& project = workspace.document.project();
    if (workspace.trainer.running())
        return {};
    QString missing = translated(missingLabels(project.taughtCounts(), project.settings.rules));
    if (!workspace.trainer.problem().isEmpty())
        return workspace.trainer.problem();
    if (!project.model)
        return missing.isEmpty() ? TrainPanel::tr("Press Train to use your labels.") : missing;
    if (!project.trainedOn && project.taughtCounts().total() > 0)
        return TrainPanel::tr("A model from a file does not follow your labels. Train replaces it with one that does.");
    if (project.modelIsUnfinished())
        return TrainPanel::tr("Training was stopped early. Press Train for the whole model.");
    return project.modelIsStale() ? TrainPanel::tr("The labels or settings have changed. Press Train to use them.")
                                  : QString();
}

QWidget* makeLiveBox(Workspace& workspace)
{
    QCheckBox* box =
        checkBox(TrainPanel::tr("Live update"), TrainPanel::tr("Train again and redraw after each stroke."),
                 workspace.trainer.live(), [&workspace](bool on) { workspace.trainer.setLive(on); });
    box->setObjectName("live");
    keepFresh(box, workspace, Change::Settings | Change::Training, [=, &workspace] {
        const QSignalBlocker blocker(box);
        box->setChecked(workspace.trainer.live());
        box->setEnabled(workspace.document.settings().rules.mode == RuleMode::Weighted);
    });
    return box;
}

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
    QWidget* watch = checkBox(TrainPanel::tr("Slow enough to watch"),
                              TrainPanel::tr("Slows the Train button. The rules come out the same at any speed."),
                              workspace.trainer.watched(), [&workspace](bool on) { workspace.trainer.setWatched(on); });
    watch->setObjectName("watch");

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addLayout(
        rowOf({buttonFor(actions.model.train), buttonFor(actions.model.pause), buttonFor(actions.model.stop)}));
    QWidget* stopFitness = new SettingsForm(document, {"rules.stop_fitness"});
    layout->addLayout(rowOf({makeLiveBox(workspace), watch}));
    layout->addWidget(status);
    layout->addWidget(advice);
    layout->addWidget(new SettingsForm(document, {"rules.mode", "rules.k"}));
    layout->addWidget(stopFitness);

    keepFresh(panel, workspace, trainingInputs | Change::Training | Change::Trial, [=, &workspace] {
        status->setText(workspace.trainer.running()
                            ? progressText(workspace.trainer, workspace.document.settings().rules)
                            : modelText(workspace.document.project(), workspace.liveSettings().veins.thresholdPercent));
        showNotice(advice, trainingAdvice(workspace));
        stopFitness->setVisible(workspace.document.settings().rules.mode == RuleMode::Published);
    });
    return panel;
}

QWidget* makeTrainingSettings(Workspace& workspace)
{
    Document& document = workspace.document;
    QWidget* published =
        new SettingsForm(document, {"rules.start_width", "rules.vein_share", "rules.population", "rules.generations",
                                    "rules.mutation_chance", "rules.mutation_step", "rules.max_rules", "rules.prune"});
    QWidget* weighted = new SettingsForm(
        document, {"rules.weighted.passes", "rules.weighted.rules", "rules.weighted.rate", "rules.weighted.population",
                   "rules.weighted.generations", "rules.weighted.zoom", "rules.weighted.from_automatic"});
    QWidget* panel =
        folded(TrainPanel::tr("More settings"), stacked({published, weighted, new SettingsForm(document, {"seed"})}));
    keepFresh(panel, workspace, Change::Settings, [=, &document] {
        published->setVisible(document.settings().rules.mode == RuleMode::Published);
        weighted->setVisible(document.settings().rules.mode == RuleMode::Weighted);
    });
    return panel;
}

} // namespace nervure::ui
