#pragma once

#include "ui/common/theme.h"
#include "ui/document/workspace.h"
#include "ui/widgets/plot.h"

// What the views with a plot share.
namespace nervure::ui {

/// A plot, with a column of controls beside it whose last is at the foot.
void layOutPlot(QWidget* view, QWidget* plot, const QList<QWidget*>& controls);
/// Where rates lie on a ROC plot, and axes that hold such places.
QPointF placeOf(const Rates& rates);
void fitRocAxes(Plot& plot, const QList<QPointF>& places);
/// A button that asks where, and saves one of the plots as PNG or PDF.
QWidget* makeSavePlotButton(Workspace& workspace, const std::vector<std::pair<QString, Plot*>>& plots);

} // namespace nervure::ui
