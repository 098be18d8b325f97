#include "core/image/colour_maps.h"
#include "core/methods/ants/trails.h"
#include "ui/views/plot_parts.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

namespace nervure::ui {
namespace {

struct CoverageView {
    Q_DECLARE_TR_FUNCTIONS(CoverageView)
};

QList<QPointF> coveragePoints(const std::vector<double>& shares)
{
    QList<QPointF> points{{0, 0}};
    for (const double share : shares)
        points.emplace_back(static_cast<double>(points.size()), 100 * share);
    return points;
}

} // namespace

QWidget* makeCoverageView(Workspace& workspace)
{
    auto* view = new QWidget;
    auto* plot = new Plot(CoverageView::tr("Step"), CoverageView::tr("Coverage (%)"));
    const int whole = plot->addSeries(CoverageView::tr("The whole run"), Qt::gray);
    const int watched = plot->addSeries(CoverageView::tr("So far"), toQColor(colours::vermilion), Plot::Style::Filled);
    layOutPlot(view, plot,
               {plainLabel(CoverageView::tr("How much the ants have walked of the ground that is open to them. When it "
                                            "levels off, more steps add little.")),
                makeSavePlotButton(workspace, {{CoverageView::tr("Coverage"), plot}})});
    const auto refresh = [=, &workspace] {
        const auto& veins = workspace.image.veins();
        const QList<QPointF> all = coveragePoints(veins && veins->analysis.found.workingsAs<Trails>()
                                                      ? veins->analysis.found.workingsAs<Trails>()->coverage
                                                      : std::vector<double>());
        const QList<QPointF> soFar = coveragePoints(workspace.ants.coverage());
        plot->setPoints(whole, all);
        plot->setPoints(watched, soFar);
        plot->setXRange(0, std::max<double>(all.back().x(), workspace.document.settings().ants.colony.steps));
        plot->setYRange(0, 10 * std::ceil(std::max(all.back().y(), soFar.back().y()) / 10 + 0.1));
    };
    QObject::connect(&workspace.ants, &AntShow::changed, view, refresh);
    QObject::connect(&workspace.image, &CurrentImage::changed, view, refresh);
    return view;
}

} // namespace nervure::ui
