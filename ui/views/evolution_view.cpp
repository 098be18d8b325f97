#include "core/evaluation/k_sweep.h"
#include "core/image/colour_maps.h"
#include "ui/common/text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

#include <algorithm>

namespace nervure::ui {
namespace {

class EvolutionView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EvolutionView)
public:
    explicit EvolutionView(Workspace& workspace) : m_workspace(workspace)
    {
        m_fitness->setObjectName("fitnessPlot");
        m_accuracy->setObjectName("accuracyPlot");
        m_note->setObjectName("evolutionNote");
        auto* footer = new QHBoxLayout;
        footer->addWidget(m_note, 1);
        footer->addWidget(makeSavePlotButton(workspace, {{tr("Fitness"), m_fitness}, {tr("Accuracy"), m_accuracy}}));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->addLayout(rowOf({m_fitness, m_accuracy}), 1);
        layout->addLayout(footer);
        connect(&workspace.trainer, &Trainer::changed, this, [this] { refresh(); });
        refresh();
    }

private:
    void refresh()
    {
        const std::vector<Generation>& history = m_workspace.trainer.history();
        const RuleParams& params = m_workspace.document.settings().rules;
        // Once the run is over, the first rule is the one to see: later ones have little left to win.
        const int round = history.empty() || !m_workspace.trainer.running() ? 0 : history.back().round;
        showPopulation(std::ranges::equal_range(history, round, {}, &Generation::round), params);
        const bool isHeldOut =
            std::ranges::any_of(history, [](const Generation& each) { return each.heldOutAccuracy.has_value(); });
        const QList<QPointF> accuracies = showAccuracy(history, params, isHeldOut);
        const QString population = m_workspace.trainer.running()
                                       ? tr("Candidates for the next rule compete on the left.")
                                       : tr("On the left, candidates competed to be the first rule.");
        m_note->setText(
            accuracies.empty()
                ? tr("Press Train to watch candidates compete for each rule, and the model improve.")
                : population + ' ' +
                      (isHeldOut ? tr("Held-out accuracy has gone from %1 to %2.")
                                 : tr("Accuracy on the training labels has gone from %1 to %2."))
                          .arg(percentText(accuracies.front().y() / 100), percentText(accuracies.back().y() / 100)));
    }

    void showPopulation(std::span<const Generation> generations, const RuleParams& params)
    {
        QList<QPointF> candidates;
        QList<QPointF> best;
        double highest = 1e-3;
        for (const Generation& generation : generations) {
            for (const float fitness : generation.fitnesses)
                candidates.emplace_back(generation.number, fitness);
            best.emplace_back(generation.number, generation.bestFitness);
            highest = std::max(highest, generation.bestFitness);
        }
        m_fitness->setPoints(m_candidates, candidates);
        m_fitness->setPoints(m_best, best);
        m_fitness->setXRange(-1, params.generationsPerRule() + 1);
        m_fitness->setYRange(0, generations.empty() ? 1 : 1.1 * highest);
    }

    QList<QPointF> showAccuracy(const std::vector<Generation>& history, const RuleParams& params, bool isHeldOut)
    {
        QList<QPointF> points;
        double lowest = 99;
        for (const Generation& generation : history) {
            if (generation.addedRule) {
                points.emplace_back(static_cast<double>((points.size() + 1) * params.rulesPerRound()),
                                    100 * generation.heldOutAccuracy.value_or(accuracyOf(generation.rates)));
                lowest = std::min(lowest, points.back().y());
            }
        }
        m_accuracy->setLabels(tr("Rules"), isHeldOut || points.empty() ? tr("Held-out accuracy (%)")
                                                                       : tr("Accuracy in training (%)"));
        m_accuracy->setPoints(m_rising, points);
        m_accuracy->setXRange(0, std::max(10.0, points.empty() ? 0 : points.back().x() + 1));
        m_accuracy->setYRange(points.empty() ? 50 : lowest - 0.5 * (100 - lowest), 100.2);
        return points;
    }

    Workspace& m_workspace;
    QLabel* m_note = plainLabel();
    Plot* m_fitness = new Plot(tr("Generation"), tr("Fitness"));
    Plot* m_accuracy = new Plot(tr("Rules"), {});
    int m_candidates = m_fitness->addSeries(tr("Candidates"), toQColor(colours::orange), Plot::Style::Dots);
    int m_best = m_fitness->addSeries(tr("Best"), toQColor(colours::blue), Plot::Style::Steps);
    int m_rising = m_accuracy->addSeries({}, toQColor(colours::blue), Plot::Style::Steps);
};

} // namespace

QWidget* makeEvolutionView(Workspace& workspace)
{
    return new EvolutionView(workspace);
}

} // namespace nervure::ui
