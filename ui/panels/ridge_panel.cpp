#include "ui/common/text.h"
#include "ui/document/ridge_thresholds.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct RidgePanel {
    Q_DECLARE_TR_FUNCTIONS(RidgePanel)
};

QString chanceText(double probability)
{
    return probability < 1e-9 ? RidgePanel::tr("under 1 in a billion")
                              : RidgePanel::tr("1 in %1").arg(numberText(roundedToDigits(1 / probability, 2), 10));
}

QString findingsText(const Workspace& workspace)
{
    const Ridges* ridges = shownRidges(workspace);
    if (!ridges)
        return {};
    const RidgeParams params = withShownThresholds(workspace).ridge;
    const RidgeStatistics& statistics = ridges->field->statistics;
    const auto& [channel, polarity] = statistics.params.contrast;
    const QString name = translated(channelChoices.at(static_cast<size_t>(channel)).label).toLower();
    return QStringList{
        RidgePanel::tr("False alarms from noise, per pixel:"),
        RidgePanel::tr("  low: %1").arg(chanceText(falseAlarmProbability(params.filter.detector, params.lowThreshold))),
        RidgePanel::tr("  high: %1")
            .arg(chanceText(falseAlarmProbability(params.filter.detector, params.highThreshold))),
        RidgePanel::tr("Noise, with fine texture: %1 grey levels").arg(numberText(statistics.imageNoise, 2)),
        polarity == Polarity::Dark ? RidgePanel::tr("Dark veins in the %1 channel").arg(name)
                                   : RidgePanel::tr("Light veins in the %1 channel").arg(name)}
        .join('\n');
}

QLayout* stageChoice(Workspace& workspace)
{
    QComboBox* box = choiceBox("stage", RidgePanel::tr("Show"));
    const std::array<std::pair<QString, QString>, 5> stages{
        {{RidgePanel::tr("The result"), RidgePanel::tr("The veins, on the image.")},
         {RidgePanel::tr("1  Response"), RidgePanel::tr("How ridge-like each pixel is, from black to pale yellow.")},
         {RidgePanel::tr("2  Orientation"),
          RidgePanel::tr("The direction of each ridge: orange is upright, and blue is level.")},
         {RidgePanel::tr("3  Suppressed"),
          RidgePanel::tr(
              "The crests alone: yellow above the high threshold, blue above the low, and grey below both.")},
         {RidgePanel::tr("4  Linked"),
          RidgePanel::tr("The curves that were kept, with a new colour at each junction.")}}};
    for (const auto& [name, help] : stages) {
        box->addItem(name);
        box->setItemData(box->count() - 1, tooltipOf(help), Qt::ToolTipRole);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&workspace, box](int index) {
        box->setToolTip(box->itemData(index, Qt::ToolTipRole).toString());
        workspace.view.change([=](ViewOptions& options) {
            options.ridgeStage = index > 0 ? std::optional(static_cast<RidgeStage>(index - 1)) : std::nullopt;
            options.compareWith = index > 0 ? std::nullopt : options.compareWith;
        });
    });
    auto* row = new QFormLayout;
    row->addRow(RidgePanel::tr("Show"), box);
    return row;
}

} // namespace

QWidget* makeRidgePanel(Workspace& workspace)
{
    Document& document = workspace.document;
    auto* panel = new QWidget;
    auto* scale = new SettingsForm(document, {"ridge.sigma", "ridge.scales", "ridge.automatic_thresholds"});
    auto* thresholds = new SettingsForm(document, {"ridge.low", "ridge.high"});
    thresholds->showInstead([&workspace] { return withShownThresholds(workspace); });
    for (SettingsForm* form : {scale, thresholds}) {
        form->adjustWith([&workspace](Settings& settings) { settings = withOrderedThresholds(settings, workspace); });
        QObject::connect(form, &SettingsForm::tried, panel, [&workspace](const std::optional<Settings>& trial) {
            workspace.view.change([&](ViewOptions& options) { options.trial = trial; });
        });
    }
    QLabel* findings = plainLabel();
    findings->setObjectName("ridgeFindings");
    findings->setAlignment(Qt::AlignTop);
    findings->setMinimumHeight(5 * findings->fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addLayout(stageChoice(workspace));
    layout->addWidget(scale);
    layout->addWidget(thresholds);
    layout->addWidget(findings);
    layout->addWidget(
        folded(RidgePanel::tr("More settings"),
               new SettingsForm(document, {"ridge.output", "ridge.channel", "ridge.polarity", "ridge.detector",
                                           "ridge.least_length", "ridge.join_junctions", "ridge.up_interpolate"})));
    layout->addStretch();
    keepFresh(panel, workspace, anySettings | Change::Veins, [=, &workspace] {
        thresholds->setEnabled(thresholdsAreKnown(workspace));
        thresholds->refresh();
        findings->setText(findingsText(workspace));
    });
    return panel;
}

} // namespace nervure::ui
