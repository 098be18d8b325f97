#include "core/evaluation/method_comparison.h"
#include "core/image/colour_maps.h"
#include "ui/common/text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QPushButton>

#include <algorithm>

namespace nervure::ui {
namespace {

std::vector<RocCurve> curvesOf(const Project& project, SampleCache& samples, const JobContext& job)
{
    const auto load = [&](const std::string& pixelHash, const JobContext& step) {
        const ProjectImage& image = **std::ranges::find(project.images, pixelHash, &ProjectImage::pixelHash);
        const OpenImage open = opened(image, project.settings, {}, step);
        return LabelledScan{open.scan, open.leaves, image.edits};
    };
    return compareMethods(samples.gather(project, job.silent()), project.settings, load, job);
}

class CompareView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CompareView)
public:
    explicit CompareView(Workspace& workspace) : m_workspace(workspace), m_runner(workspace.jobs)
    {
        for (size_t index = 0; index < Methods::choices.size(); ++index)
            if (const auto method = static_cast<Method>(index); infoOf(method).comparable())
                m_other->addItem(methodName(method), static_cast<int>(index));
        auto* difference = new QCheckBox(tr("As a difference"));
        difference->setObjectName("difference");
        difference->setToolTip(tooltipOf(tr("Draw both methods on one image, in place of side by side.")));
        const auto publish = [=, this] {
            m_workspace.view.change([&](ViewOptions& options) {
                options.compareWith = m_other->currentIndex() > 0
                                          ? std::optional(static_cast<Method>(m_other->currentData().toInt()))
                                          : std::nullopt;
                options.showDifference = difference->isChecked();
            });
        };
        connect(m_other, &QComboBox::currentIndexChanged, this, [=, this](int index) {
            m_other->setItemText(0, index > 0 ? tr("Stop comparing") : tr("Compare with…"));
            publish();
        });
        connect(difference, &QCheckBox::toggled, this, publish);

        auto* draw = new QPushButton(tr("Draw every ROC curve"));
        draw->setObjectName("compareRoc");
        draw->setToolTip(tooltipOf(tr("Test each method on your labels and tracings, over a range of thresholds. The "
                                      "rules are tested on held-out labels.")));
        connect(draw, &QPushButton::clicked, this, [this] { drawCurves(); });
        m_note->setObjectName("compareNote");
        layOutPlot(this, m_plot,
                   {m_other, difference, m_note, draw, makeSavePlotButton(workspace, {{tr("Methods"), m_plot}})});
        connect(&m_runner, &JobRunner::failed, m_note, &QLabel::setText);
        connect(&workspace.comparison, &Comparison::changed, this, [this] { describeComparison(); });
        onChange(workspace.document, anyImageContent | Change::Settings, this, [this] { dropStaleCurves(); });
        keepFresh(this, workspace, Change::Settings | Change::Display, [this] { followChoice(); });
        showCurves({});
    }

private:
    /// Taking up the method that was being compared with swaps the two, as there is no point in a method against
    /// itself.
    void followChoice()
    {
        const Method now = m_workspace.document.settings().method;
        const Method before = std::exchange(m_method, now);
        const std::optional<Method> other =
            now != before && m_workspace.view->compareWith == now ? before : m_workspace.view->compareWith;
        m_other->setCurrentIndex(other ? std::max(0, m_other->findData(static_cast<int>(*other))) : 0);
    }

    void describeComparison()
    {
        const auto& result = m_workspace.comparison.result();
        m_note->setText(result ? tr("The two masks overlap by %1.").arg(percentText(result->overlap))
                               : m_workspace.comparison.problem());
    }

    /// What the curves depend on. They sweep the thresholds and k themselves, and cover every method.
    std::pair<ImageList, Settings> inputs() const
    {
        Settings settings = m_workspace.document.settings();
        settings.method = methodId<LeavesOnly>;
        return {m_workspace.document.project().images, settings};
    }

    void dropStaleCurves()
    {
        if (m_drawnFrom && *m_drawnFrom != inputs()) {
            m_drawnFrom.reset();
            m_runner.cancel();
            showCurves({});
        }
    }

    void drawCurves()
    {
        m_drawnFrom = inputs();
        m_runner.start(tr("Testing every method"), [this, project = m_workspace.document.project(),
                                                    samples = m_workspace.trainer.samples()](const JobContext& job) {
            return [this, curves = curvesOf(project, *samples, job)] { showCurves(curves); };
        });
    }

    void showCurves(const std::vector<RocCurve>& curves)
    {
        const std::array shades{colours::vermilion, colours::blue, colours::orange, colours::purple};
        double right = 5;
        m_plot->clearSeries();
        for (const RocCurve& curve : curves) {
            QList<QPointF> points;
            for (const Rates& rates : curve.points)
                points << placeOf(rates);
            right = std::max(right, points.back().x());
            const QColor shade = toQColor(shades.at(static_cast<size_t>(curve.method) % shades.size()));
            m_plot->setPoints(m_plot->addSeries(methodName(curve.method), shade, Plot::Style::LineAndPoints), points);
        }
        m_plot->setXRange(-0.3, std::min(25.0, 1.05 * right));
        m_plot->setYRange(-2, 102);
    }

    Workspace& m_workspace;
    Method m_method = methodId<LeavesOnly>;
    QComboBox* m_other = choiceBox("compareWith", tr("Compare with"), {tr("Compare with…")});
    QLabel* m_note = plainLabel();
    Plot* m_plot = new Plot(tr("False positive rate (%)"), tr("True positive rate (%)"));
    std::optional<std::pair<ImageList, Settings>> m_drawnFrom;
    JobRunner m_runner;
};

} // namespace

QWidget* makeCompareView(Workspace& workspace)
{
    return new CompareView(workspace);
}

} // namespace nervure::ui
