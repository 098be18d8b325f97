#include "core/evaluation/k_sweep.h"
#include "core/image/colour_maps.h"
#include "core/methods/evolved/training.h"
#include "ui/common/text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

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
        layOutPlot(this, m_plot, {m_note, makeSavePlotButton(workspace, {{tr("Accuracy and k"), m_plot}})});
        connect(&m_runner, &JobRunner::failed, m_note, &QLabel::setText);
        keepFresh(this, workspace, trainingInputs | Change::Training, [this] { follow(); });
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
        draw();
    }

    void follow()
    {
        if (!isVisible())
            return;
        Project project = m_workspace.document.project();
        m_plot->placeMarker(0, std::exchange(project.settings.rules.k, RuleParams().k));
        if (m_sweptKey == project.trainingKey() || project.settings.rules.mode != RuleMode::Weighted)
            return;
        forget();
        const bool labelled = missingLabels(project.labelCounts(), project.settings.rules).empty();
        m_note->setText(labelled ? tr("Where the two lines part, the rules follow your strokes more closely than helps "
                                      "elsewhere. Click a point to use its k.")
                                 : translated(learnerFor(RuleMode::Weighted).tooFewToHoldOut()));
        // The model in use comes first.
        if (labelled && !m_workspace.trainer.running())
            sweep(project);
    }

    void sweep(const Project& project)
    {
        m_sweptKey = project.trainingKey();
        m_runner.start(tr("Trying values of k"),
                       [this, project, samples = m_workspace.trainer.samples()](const JobContext& job) {
                           sweepK(samples->gather(project, job.silent()), project.settings.rules, project.settings.seed,
                                  job, [&](const KTrial& trial) {
                                      m_runner.deliverEarly(job, [this, trial] {
                                          m_trials.push_back(trial);
                                          draw();
                                      });
                                  });
                           return JobRunner::Delivery();
                       });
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
    }

    Workspace& m_workspace;
    QLabel* m_note = plainLabel();
    Plot* m_plot = new Plot(tr("k"), tr("Accuracy (%)"));
    int m_heldOut = m_plot->addSeries(tr("Held out"), toQColor(colours::blue), Plot::Style::LineAndPoints);
    int m_trained = m_plot->addSeries(tr("Trained on"), toQColor(colours::orange), Plot::Style::Dashed);
    std::vector<KTrial> m_trials;
    std::optional<Key> m_sweptKey;
    JobRunner m_runner;
};

} // namespace

QWidget* makeKView(Workspace& workspace)
{
    return new KView(workspace);
}

} // namespace nervure::ui
