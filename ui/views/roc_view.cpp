#include "core/image/colour_maps.h"
#include "core/methods/evolved/training.h"
#include "ui/common/text.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QPushButton>

#include <algorithm>

namespace nervure::ui {
namespace {

class RocView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RocView)
public:
    explicit RocView(Workspace& workspace) : m_workspace(workspace)
    {
        m_plot->setObjectName("rocPlot");
        m_plot->setPointText([this](int series, int index) {
            const RocPoint& point = m_series[series][index];
            return tr("k = %1, starting width = %2\n%3 of vein found, %4 of non-vein mistaken\nClick to use these "
                      "settings")
                .arg(numberText(point.k), numberText(point.startWidth), percentText(point.rates.truePositive),
                     percentText(point.rates.falsePositive));
        });
        connect(m_plot, &Plot::pointClicked, this, [this](int series, int index) { adopt(m_series[series][index]); });

        auto* sweep = new QPushButton(tr("Sweep k and width"));
        sweep->setObjectName("sweep");
        sweep->setToolTip(
            tooltipOf(tr("Train with many values of k and the starting width, and test each on held-out labels.")));
        const QString guide = tr("Nearer the top left is better. Click a point to use its settings.");
        QLabel* note = plainLabel(guide);
        connect(sweep, &QPushButton::clicked, this, [=, this] {
            note->setText(guide);
            m_workspace.trainer.sweepRoc();
        });
        connect(&workspace.trainer.sweepRunner(), &JobRunner::failed, note, &QLabel::setText);

        layOutPlot(this, m_plot, {sweep, note, makeSavePlotButton(workspace, {{tr("ROC"), m_plot}})});
        connect(&workspace.trainer, &Trainer::rocChanged, this, [this] { refresh(); });
        connect(&workspace.document, &Document::changed, this, [=, this] {
            sweep->setEnabled(
                missingLabels(m_workspace.document.project().taughtCounts(), m_workspace.document.settings().rules)
                    .empty());
            refresh();
        });
        refresh();
    }

private:
    void adopt(RocPoint point)
    {
        Settings settings = m_workspace.document.settings();
        settings.rules.k = point.k;
        settings.rules.startWidth = point.startWidth;
        m_workspace.document.setSettings(tr("Use a point of the ROC plot"), settings);
    }

    void refresh()
    {
        std::map<double, std::vector<RocPoint>> byWidth;
        for (const RocPoint& point : m_workspace.trainer.rocPoints())
            byWidth[point.startWidth].push_back(point);
        const std::array shades{colours::skyBlue, colours::blue, colours::orange, colours::purple};
        QList<QPointF> everyPlace;
        m_plot->clearSeries();
        m_series.clear();
        for (const auto& [width, points] : byWidth) {
            QList<QPointF> places;
            for (const RocPoint& point : points)
                places << placeOf(point.rates);
            const QColor shade = toQColor(shades[m_series.size() % shades.size()]);
            m_plot->setPoints(
                m_plot->addSeries(tr("Width %1").arg(numberText(width)), shade, Plot::Style::LineAndPoints), places);
            m_series.push_back(points);
            everyPlace << places;
        }
        if (const auto& model = m_workspace.document.project().model; model && model->heldOut) {
            everyPlace << placeOf(model->heldOut->rates);
            m_plot->setPoints(m_plot->addSeries(tr("This model"), Plot::ink, Plot::Style::Ring), {everyPlace.back()});
        }
        fitRocAxes(*m_plot, everyPlace);
    }

    Workspace& m_workspace;
    Plot* m_plot = new Plot(tr("False positive rate, held out (%)"), tr("True positive rate (%)"));
    std::vector<std::vector<RocPoint>> m_series;
};

} // namespace

QWidget* makeRocView(Workspace& workspace)
{
    return new RocView(workspace);
}

} // namespace nervure::ui
