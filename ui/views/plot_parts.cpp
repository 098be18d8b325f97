#include "ui/views/plot_parts.h"

#include "core/formats/file_kind.h"
#include "ui/common/text.h"
#include "ui/dialogs/prompts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>

namespace nervure::ui {
namespace {

struct PlotParts {
    Q_DECLARE_TR_FUNCTIONS(PlotParts)
};

void savePlot(Workspace& workspace, const QString& name, Plot& plot)
{
    const Path path = askWhereToSave(plot.window(), PlotParts::tr("Save the plot"), name.toLower(),
                                     {PlotParts::tr("PNG picture (*.png)"), PlotParts::tr("PDF document (*.pdf)")});
    if (path.empty())
        return;
    try {
        const QString extension = toQString(path.extension()).toLower();
        saveFile(FileKind::Plot, workspace.document.writer(), path,
                 extension == ".pdf" ? plot.pdfBytes() : plot.pngBytes());
    } catch (const std::exception& failure) {
        tell(plot.window(), translated(describeFailure(failure)));
    }
}

} // namespace

void layOutPlot(QWidget* view, QWidget* plot, const QList<QWidget*>& controls)
{
    auto* side = new QWidget;
    side->setFixedWidth(200);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    for (QWidget* control : controls)
        column->addWidget(control);
    column->insertStretch(column->count() - 1);
    auto* layout = new QHBoxLayout(view);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(plot, 1);
    layout->addWidget(side);
}

QPointF placeOf(const Rates& rates)
{
    return {100 * rates.falsePositive, 100 * rates.truePositive};
}

void fitRocAxes(Plot& plot, const QList<QPointF>& places)
{
    const double right = places.empty() ? 10 : std::ranges::max(places, {}, &QPointF::x).x();
    const double lowest = places.size() < 2 ? 0 : std::ranges::min(places, {}, &QPointF::y).y();
    const double width = std::max(1.0, 1.08 * right);
    plot.setXRange(-0.02 * width, width);
    plot.setYRange(std::max(-2.0, lowest - 10), 102);
}

QWidget* makeSavePlotButton(Workspace& workspace, const std::vector<std::pair<QString, Plot*>>& plots)
{
    auto* button = new QPushButton(PlotParts::tr("Save plot…"));
    button->setObjectName("save " + plots.front().first);
    button->setToolTip(tooltipOf(PlotParts::tr("Save as a PNG picture or a PDF document")));
    const auto saver = [&workspace](const auto& plot) {
        return [&workspace, plot] { savePlot(workspace, plot.first, *plot.second); };
    };
    if (plots.size() == 1) {
        QObject::connect(button, &QPushButton::clicked, button, saver(plots.front()));
        return button;
    }
    button->setMenu(new QMenu(button));
    for (const auto& plot : plots)
        button->menu()->addAction(plot.first, button, saver(plot));
    return button;
}

} // namespace nervure::ui
