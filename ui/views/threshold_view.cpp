#include "core/image/colour_maps.h"
#include "core/methods/evolved/training.h"
#include "core/methods/rules/cross_validation.h"
#include "ui/common/text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

/// The ROC curve of weighted rules, which their threshold sweeps.
class ThresholdView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ThresholdView)
public:
    explicit ThresholdView(Workspace& workspace) : m_workspace(workspace)
    {
        m_plot->setObjectName("thresholdPlot");
        m_plot->setPointText([this](int, int index) {
            const Rates rates = heldOut()->ratesAt(percentAt(index));
            return tr("Threshold %1%\n%2 of vein found, %3 of non-vein mistaken\nClick to use it")
                .arg(numberText(percentAt(index)), percentText(rates.truePositive), percentText(rates.falsePositive));
        });
        connect(m_plot, &Plot::pointClicked, this, [this](int, int index) {
            Settings settings = m_workspace.document.settings();
            settings.veins.thresholdPercent = percentAt(index);
            m_workspace.document.setSettings(tr("Use a point of the ROC plot"), settings);
        });
        layOutPlot(this, m_plot, {m_note, makeSavePlotButton(workspace, {{tr("ROC"), m_plot}})});
        keepFresh(this, workspace, anySettings | Change::Model, [this] { refresh(); });
    }

private:
    static constexpr int pointCount = 19;
    static double percentAt(int index) { return 5.0 * (index + 1); }

    const HeldOut* heldOut() const
    {
        const auto& model = m_workspace.document.project().model;
        return model && model->heldOut && !model->heldOut->curve.empty() ? &*model->heldOut : nullptr;
    }

    void refresh()
    {
        const double percent = m_workspace.liveSettings().veins.thresholdPercent;
        const std::pair inputs(m_workspace.document.project().model, percent);
        if (std::exchange(m_drawnFrom, inputs) == inputs)
            return;
        QList<QPointF> curve;
        for (int index = 0; heldOut() && index < pointCount; ++index)
            curve << placeOf(heldOut()->ratesAt(percentAt(index)));
        const QList<QPointF> now = heldOut() ? QList{placeOf(heldOut()->ratesAt(percent))} : QList<QPointF>();
        m_plot->setPoints(m_curve, curve);
        m_plot->setPoints(m_now, now);
        fitRocAxes(*m_plot, curve + now);
        m_note->setText(heldOut() ? tr("Each point is a threshold, tested on held-out labels. Click one to use it.")
                                  : translated(learnerFor(RuleMode::Weighted).tooFewToHoldOut()));
    }

    Workspace& m_workspace;
    QLabel* m_note = plainLabel();
    Plot* m_plot = new Plot(tr("False positive rate, held out (%)"), tr("True positive rate (%)"));
    int m_curve = m_plot->addSeries(tr("Thresholds"), toQColor(colours::blue), Plot::Style::LineAndPoints);
    int m_now = m_plot->addSeries(tr("In use"), Plot::ink, Plot::Style::Ring);
    std::pair<std::shared_ptr<const Model>, double> m_drawnFrom;
};

} // namespace

QWidget* makeThresholdView(Workspace& workspace)
{
    return new ThresholdView(workspace);
}

} // namespace nervure::ui
