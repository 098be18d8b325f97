#include "core/image/colour_maps.h"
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
        m_fitness->setLogarithmic(Qt::Vertical);
        auto* footer = new QHBoxLayout;
        footer->addWidget(
            plainLabel(tr(
                "Each climb is a rule evolving. The rates are on the training labels, and dip as each pass begins.")),
            1);
        footer->addWidget(makeSavePlotButton(workspace, {{tr("Fitness"), m_fitness}, {tr("Rates"), m_rates}}));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->addLayout(rowOf({m_fitness, m_rates}), 1);
        layout->addLayout(footer);
        connect(&workspace.trainer, &Trainer::changed, this, [this] { refresh(); });
        refresh();
    }

private:
    void refresh()
    {
        const std::vector<Generation>& history = m_workspace.trainer.history();
        const RuleParams& params = m_workspace.document.settings().rules;
        QList<QPointF> best;
        QList<QPointF> mean;
        QList<QPointF> found{{0, 0}};
        QList<QPointF> mistaken{{0, 0}};
        const bool stops = params.mode == RuleMode::Published;
        const int perRule = params.generationsPerRule();
        const double least = stops ? params.stopFitness : 0.5;
        double highest = 10 * least;
        for (const Generation& generation : history) {
            // A gap between populations, which have nothing to do with each other.
            const auto x = static_cast<double>(best.size());
            const bool gap = generation.number == perRule && perRule > 1;
            best.emplace_back(x, gap ? qQNaN() : generation.bestFitness);
            mean.emplace_back(x, gap ? qQNaN() : generation.meanFitness);
            highest = std::max(highest, generation.bestFitness);
            if (generation.addedRule) {
                found.emplace_back(static_cast<double>(found.size() * params.rulesPerRound()),
                                   100 * generation.rates.truePositive);
                mistaken.emplace_back(static_cast<double>(mistaken.size() * params.rulesPerRound()),
                                      100 * generation.rates.falsePositive);
            }
        }
        const double generations = std::max<double>(static_cast<double>(best.size()), 3 * perRule);
        m_fitness->setPoints(m_best, best);
        m_fitness->setPoints(m_mean, mean);
        m_fitness->setPoints(m_stop, stops ? QList<QPointF>{{0, least}, {generations, least}} : QList<QPointF>());
        m_fitness->setXRange(0, generations);
        m_fitness->setYRange(least / 10, 2 * highest);
        m_rates->setPoints(m_truePositives, found);
        m_rates->setPoints(m_falsePositives, mistaken);
        m_rates->setXRange(0, std::max(10.0, found.back().x() + 1));
        m_rates->setYRange(-2, 102);
    }

    Workspace& m_workspace;
    Plot* m_fitness = new Plot(tr("Generation"), tr("Fitness"));
    Plot* m_rates = new Plot(tr("Rules"), tr("Rate (%)"));
    int m_mean = m_fitness->addSeries(tr("Mean"), toQColor(colours::orange));
    int m_best = m_fitness->addSeries(tr("Best"), toQColor(colours::blue));
    int m_stop = m_fitness->addSeries({}, Qt::gray, Plot::Style::Dashed);
    int m_truePositives = m_rates->addSeries(tr("True positives"), toQColor(colours::blue), Plot::Style::Steps);
    int m_falsePositives = m_rates->addSeries(tr("False positives"), toQColor(colours::vermilion), Plot::Style::Steps);
};

} // namespace

QWidget* makeEvolutionView(Workspace& workspace)
{
    return new EvolutionView(workspace);
}

} // namespace nervure::ui
