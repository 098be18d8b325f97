#include "core/evaluation/resolution_check.h"
#include "core/image/colour_maps.h"
#include "ui/common/trait_text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

class ResolutionView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResolutionView)

public:
    explicit ResolutionView(Workspace& workspace) : m_workspace(workspace), m_runner(workspace.jobs)
    {
        m_check->setObjectName("checkResolution");
        m_verdict->setObjectName("resolutionVerdict");
        m_plot->addSeries({}, toQColor(colours::blue), Plot::Style::LineAndPoints);
        m_plot->setXRange(0.8, 6.2);
        layOutPlot(this, m_plot,
                   {buttonFor(m_check), m_verdict, makeSavePlotButton(workspace, {{tr("Resolution"), m_plot}})});
        connect(m_check, &QAction::triggered, this, [this] { check(); });
        connect(&m_runner, &JobRunner::failed, m_verdict, &QLabel::setText);
        clear();
        keepFresh(this, workspace, Change::Progress | Change::Settings | Change::Scales, [this] {
            m_check->setEnabled(m_workspace.image.veins() && m_workspace.image.upToDate());
            if (m_checked && m_checked != inputs())
                clear();
        });
    }

private:
    /// The check leaves corrections out, and shows its result in the image's units.
    std::optional<Key> inputs() const
    {
        const ImageRef image = m_workspace.document.currentImage();
        if (!image)
            return std::nullopt;
        return m_workspace.image.keys()
            .veins.with("major only", m_workspace.document.settings().majorOnly)
            .with("scale", umPerPxOf(image->scale).value_or(0));
    }

    void clear()
    {
        m_runner.cancel();
        m_checked.reset();
        m_plot->setPoints(0, {});
        m_plot->setLabels(tr("Times coarser"), tr("VLA"));
        m_verdict->setText(tr("Finds the veins again in coarser copies of the image. If VLA falls at once, the image "
                              "does not resolve them all."));
    }

    void check()
    {
        m_checked = inputs();
        m_runner.start(tr("Checking the resolution"),
                       [this, scan = m_workspace.image.open().value().scan,
                        edits = m_workspace.document.currentImage()->edits.leaves,
                        recipe = m_workspace.document.project().recipe()](const JobContext& job) {
                           return [this, scale = scan.scale, steps = checkResolution(scan, recipe, edits, job)] {
                               showSteps(steps, scale);
                           };
                       });
    }

    void showSteps(const std::vector<ResolutionStep>& steps, const std::optional<Scale>& scale)
    {
        if (steps.front().vlaPerPx == 0)
            return m_verdict->setText(tr("There are no veins to check."));
        const ColumnInfo column{"", Unit::PerLength, NERVURE_TR("VLA"), ""};
        QList<QPointF> points;
        for (const ResolutionStep& step : steps)
            points << QPointF(step.coarsening, column.converted(step.vlaPerPx, scale));
        m_plot->setPoints(0, points);
        m_plot->setLabels(tr("Times coarser"), headingText(column, scale.has_value()));
        m_plot->setYRange(0, 1.1 * std::ranges::max(points, {}, &QPointF::y).y());
        constexpr double steady = 0.05;
        const double loss = lossAtHalfResolution(steps);
        m_verdict->setText(
            (std::abs(loss) < steady ? tr("VLA changes by %1 at half the resolution, so the veins that were found are "
                                          "well resolved. Much finer ones may still be unseen.")
             : loss > 0 ? tr("VLA falls by %1 at half the resolution, so a finer image would probably give more.")
                        : tr("VLA rises by %1 at half the resolution, so the mask is unsteady. Check it by eye."))
                .arg(percentText(std::abs(loss))));
    }

    Workspace& m_workspace;
    Plot* m_plot = new Plot({}, {});
    QAction* m_check = new QAction(tr("Check the resolution"), this);
    QLabel* m_verdict = plainLabel();
    std::optional<Key> m_checked;
    JobRunner m_runner;
};

} // namespace

QWidget* makeResolutionView(Workspace& workspace)
{
    return new ResolutionView(workspace);
}

} // namespace nervure::ui
