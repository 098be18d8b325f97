#include "core/evaluation/k_sweep.h"
#include "core/evaluation/steadiness.h"
#include "core/image/colour_maps.h"
#include "core/methods/evolved/training.h"
#include "ui/common/text.h"
#include "ui/common/trait_text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QPushButton>

#include <algorithm>

namespace nervure::ui {
namespace {

/// Accuracy against k. It trains at each k by itself, but only while it is in sight.
class KView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(KView)
public:
    explicit KView(Workspace& workspace) : m_workspace(workspace), m_runner(workspace.jobs)
    {
        m_plot->setObjectName("kPlot");
        m_plot->setLogarithmic(Qt::Horizontal);
        m_plot->setXRange(0.07, 700);
        m_plot->addMarker(tr("In use"), Qt::gray);
        m_plot->setPointText([this](int, int index) {
            const KTrial& trial = m_trials[index];
            return tr("k = %1\n%2 right when held out, %3 when trained on\nClick to use it")
                .arg(numberText(trial.k), percentText(trial.heldOut), percentText(trial.trained));
        });
        connect(m_plot, &Plot::pointClicked, this, [this](int, int index) { adopt(m_trials[index].k); });
        connect(m_plot, &Plot::markerDragged, this, [this](int, double k, bool dropped) {
            if (dropped)
                adopt(k);
        });
        m_effects->setObjectName("kEffects");
        m_effects->setLogarithmic(Qt::Horizontal);
        m_effects->setXRange(0.07, 700);
        m_effects->wrapLegend(2);
        const std::array shades{colours::blue, colours::orange, colours::vermilion, colours::green};
        for (size_t trait = 0; trait < shades.size(); ++trait)
            m_effects->addSeries(translated(mainColumn(trait).label), toQColor(shades.at(trait)),
                                 Plot::Style::LineAndPoints);
        m_note->setObjectName("kNote");
        m_use->setObjectName("useRecommendedK");
        m_use->setAccessibleName(tr("Use the recommended k"));
        connect(m_use, &QPushButton::clicked, this, [this] { adopt(recommendedK(m_trials)); });
        layOutPlot(this, sideBySide({m_plot, m_effects}),
                   {m_note, m_use,
                    makeSavePlotButton(workspace, {{tr("Accuracy and k"), m_plot}, {tr("Traits and k"), m_effects}})});
        connect(&m_runner, &JobRunner::failed, m_note, &QLabel::setText);
        keepFresh(this, workspace, trainingInputs | Change::Training | Change::Progress, [this] { follow(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    void hideEvent(QHideEvent* /*event*/) override
    {
        if (m_runner.busy())
            forget();
    }

private:
    void adopt(double k)
    {
        Settings settings = m_workspace.document.settings();
        const ParamInfo info = findParam(settings, "rules.k").info;
        settings.rules.k = roundedToDigits(std::clamp(k, info.min, info.max), 2);
        m_workspace.document.setSettings(tr("Change k"), settings);
        follow();
    }

    void forget()
    {
        m_runner.cancel();
        m_sweptKey.reset();
        m_trials.clear();
        m_traits.clear();
        m_isSwept = false;
        m_measuredKey.reset();
        draw();
    }

    void follow()
    {
        if (!isVisible())
            return;
        Project project = m_workspace.document.project();
        m_plot->placeMarker(0, std::exchange(project.settings.rules.k, RuleParams().k));
        if (project.settings.rules.mode != RuleMode::Weighted)
            return;
        if (m_sweptKey == project.trainingKey())
            return measureAtEachK();
        forget();
        const bool labelled = missingLabels(project.taughtCounts(), project.settings.rules).empty();
        m_note->setText(labelled ? tr("Trying values of k…")
                                 : translated(learnerFor(RuleMode::Weighted).tooFewToHoldOut()));
        // The model in use comes first.
        if (labelled && !m_workspace.trainer.running())
            sweep(project);
    }

    void sweep(const Project& project)
    {
        m_sweptKey = project.trainingKey();
        m_runner.start(tr("Trying values of k"), [this, project,
                                                  samples = m_workspace.trainer.samples()](const JobContext& job) {
            sweepK(samples->gather(project, job.silent()), project.settings.rules, project.settings.seed, job,
                   [&](const KTrial& trial) {
                       m_runner.deliverEarly(job, [this, trial] {
                           m_trials.push_back(trial);
                           draw();
                       });
                   });
            return [this] {
                m_isSwept = true;
                m_note->setText(
                    tr("k = %1 is recommended: it gives the broadest rules that do as well as any on held-out labels.")
                        .arg(numberText(recommendedK(m_trials))));
                draw();
                measureAtEachK();
            };
        });
    }

    /// On the image on show, if it has an open leaf.
    void measureAtEachK()
    {
        const std::optional<OpenImage> open = m_workspace.image.open();
        const ImageRef image = m_workspace.document.currentImage();
        if (!m_isSwept || !open || !image)
            return;
        const Settings& settings = m_workspace.document.settings();
        if (const Key key = image->keysBy(StageKeyMaker({settings})).network; std::exchange(m_measuredKey, key) == key)
            return;
        m_traits.clear();
        draw();
        m_runner.start(tr("Measuring at each k"), [=, this, trials = m_trials,
                                                   features = m_workspace.image.features()](const JobContext& job) {
            for (size_t index = 0; index < trials.size(); ++index) {
                const JobContext step = job.step(index, trials.size());
                const Analysis analysis = findVeins(open->scan, open->leaves, {settings, trials[index].model},
                                                    image->edits, step, {.cache = features.get()});
                m_runner.deliverEarly(job, [this, traits = openTraitsOf(analysis, image->edits, step.silent())] {
                    m_traits.push_back(traits);
                    draw();
                });
            }
            return JobRunner::Delivery();
        });
    }

    /// Against each trait's mean, so that they share an axis.
    void drawEffects()
    {
        double widest = 5;
        for (size_t trait = 0; trait < mainTraitFields.size(); ++trait) {
            Mean mean;
            for (const MainTraits& traits : m_traits)
                if (!std::isnan(traits[trait]))
                    mean.add(traits[trait]);
            QList<QPointF> points;
            for (size_t index = 0; mean.value() > 0 && index < m_traits.size(); ++index) {
                points.emplace_back(m_trials[index].k, 100 * (m_traits[index][trait] / mean.value() - 1));
                widest = std::fmax(widest, std::abs(points.back().y()));
            }
            m_effects->setPoints(static_cast<int>(trait), points);
        }
        m_effects->setYRange(-1.15 * widest, 1.15 * widest);
    }

    void draw()
    {
        QList<QPointF> heldOut;
        QList<QPointF> trained;
        double lowest = 95;
        for (const KTrial& trial : m_trials) {
            heldOut.emplace_back(trial.k, 100 * trial.heldOut);
            trained.emplace_back(trial.k, 100 * trial.trained);
            lowest = std::min({lowest, heldOut.back().y(), trained.back().y()});
        }
        m_plot->setPoints(m_heldOut, heldOut);
        m_plot->setPoints(m_trained, trained);
        m_plot->setYRange(lowest - 0.4 * (100 - lowest), 100.5);
        const double k = m_isSwept ? recommendedK(m_trials) : 0;
        m_plot->setPoints(m_recommended,
                          m_isSwept ? QList{*std::ranges::find(heldOut, k, &QPointF::x)} : QList<QPointF>());
        m_use->setText(tr("Use k = %1").arg(numberText(k)));
        m_use->setVisible(m_isSwept);
        drawEffects();
    }

    Workspace& m_workspace;
    QLabel* m_note = plainLabel();
    Plot* m_plot = new Plot(tr("k"), tr("Accuracy (%)"));
    int m_heldOut = m_plot->addSeries(tr("Held out"), toQColor(colours::blue), Plot::Style::LineAndPoints);
    int m_trained = m_plot->addSeries(tr("Trained on"), toQColor(colours::orange), Plot::Style::Dashed);
    int m_recommended = m_plot->addSeries({}, Plot::ink, Plot::Style::Ring);
    Plot* m_effects = new Plot(tr("k"), tr("Change here (%)"));
    QPushButton* m_use = new QPushButton;
    std::vector<KTrial> m_trials;
    bool m_isSwept = false;
    std::vector<MainTraits> m_traits; ///< For the first of the trials.
    std::optional<Key> m_measuredKey;
    std::optional<Key> m_sweptKey;
    JobRunner m_runner;
};

} // namespace

QWidget* makeKView(Workspace& workspace)
{
    return new KView(workspace);
}

} // namespace nervure::ui
