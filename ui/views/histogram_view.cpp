#include "core/image/colour_maps.h"
#include "ui/common/text.h"
#include "ui/document/ridge_thresholds.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

#include <algorithm>

namespace nervure::ui {
namespace {

class HistogramView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HistogramView)
public:
    explicit HistogramView(Workspace& workspace) : m_workspace(workspace)
    {
        m_plot->setObjectName("histogram");
        m_plot->setLogarithmic(Qt::Vertical);
        m_plot->addMarker(tr("low"), toQColor(colours::blue));
        m_plot->addMarker(tr("high"), toQColor(colours::blue));
        connect(m_plot, &Plot::markerDragged, this,
                [this](int marker, double x, bool dropped) { moveThreshold(marker, x, dropped); });
        layOutPlot(
            this, m_plot,
            {plainLabel(tr("Drag the two lines. What lies to the right of the noise's curve is veins or texture.")),
             makeSavePlotButton(workspace, {{tr("Histogram"), m_plot}})});
        keepFresh(this, workspace, anySettings | Change::Veins, [this] { refresh(); });
    }

private:
    void moveThreshold(int marker, double x, bool dropped)
    {
        Settings settings = withShownThresholds(m_workspace);
        (marker == 0 ? settings.ridge.lowThreshold : settings.ridge.highThreshold) =
            std::clamp(roundedToDigits(x, 2), RidgeParams::leastThreshold, RidgeParams::mostThreshold);
        settings = withOrderedThresholds(settings, m_workspace);
        if (dropped)
            m_workspace.document.setSettings(tr("Move a threshold"), settings);
        m_workspace.view.change(
            [&](ViewOptions& options) { options.trial = dropped ? std::nullopt : std::optional(settings); });
    }

    void refresh()
    {
        const RidgeParams params = withShownThresholds(m_workspace).ridge;
        constexpr double offTheAxis = -1e4;
        m_plot->placeMarker(0, thresholdsAreKnown(m_workspace) ? params.lowThreshold : offTheAxis);
        m_plot->placeMarker(1, thresholdsAreKnown(m_workspace) ? params.highThreshold : offTheAxis);
        const Ridges* ridges = shownRidges(m_workspace);
        // The axis must hold still under a threshold that is being dragged.
        if (!m_workspace.view->trial)
            draw(ridges ? ridges->field->statistics : RidgeStatistics(), params.highThreshold);
    }

    void draw(const RidgeStatistics& statistics, double highThreshold)
    {
        constexpr int bins = 120;
        constexpr double leastPercent = 0.003;
        const std::vector<float>& sample = statistics.sample;
        const Detector detector = statistics.params.detector;
        const double right =
            std::max<double>(1.3 * highThreshold, sample.empty() ? 0 : sample[sample.size() * 995 / 1000]);
        const double left = detector == Detector::Ridge ? -right / 4 : 0;
        const double width = (right - left) / bins;
        QList<QPointF> counts;
        QList<QPointF> noise;
        for (int bin = 0; bin < bins && !sample.empty(); ++bin) {
            const double from = left + bin * width;
            const auto inBin = std::ranges::lower_bound(sample, from + width) - std::ranges::lower_bound(sample, from);
            counts.emplace_back(from + width / 2, std::max(leastPercent / 2, 100.0 * static_cast<double>(inBin) /
                                                                                 static_cast<double>(sample.size())));
            noise.emplace_back(from + width / 2,
                               std::max(leastPercent / 2, 100 * (falseAlarmProbability(detector, from) -
                                                                 falseAlarmProbability(detector, from + width))));
        }
        m_plot->setPoints(m_image, counts);
        m_plot->setPoints(m_noise, noise);
        m_plot->setXRange(left, right);
        m_plot->setYRange(leastPercent, 100);
    }

    Workspace& m_workspace;
    Plot* m_plot = new Plot(tr("Response (× noise)"), tr("Pixels (%)"));
    int m_image = m_plot->addSeries(tr("This image"), Qt::darkGray, Plot::Style::Filled);
    int m_noise = m_plot->addSeries(tr("Noise alone, at one scale"), toQColor(colours::vermilion), Plot::Style::Dashed);
};

} // namespace

QWidget* makeHistogramView(Workspace& workspace)
{
    return new HistogramView(workspace);
}

} // namespace nervure::ui
