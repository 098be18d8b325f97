#pragma once

#include "ui/commands/actions.h"

// Each of these makes a widget that follows the workspace from then on.
namespace nervure::ui {

QWidget* makeImageList(Workspace& workspace, const Actions& actions);
QWidget* makeDisplayPanel(Workspace& workspace);
/// The canvas with its hint line, or what to do when there is no image to show.
QWidget* makeImageArea(Workspace& workspace, const Actions& actions, Canvas* canvas);
QWidget* makeSaveWarning(Workspace& workspace, const Actions& actions);

QWidget* makeLeavesPanel(Workspace& workspace, const Actions& actions);
QWidget* makeLabelPanel(Workspace& workspace, const Actions& actions);
QWidget* makeTrainPanel(Workspace& workspace, const Actions& actions);
QWidget* makeTrainingSettings(Workspace& workspace);
/// From what the rules give to the finished mask.
QWidget* makeMaskPanel(Workspace& workspace, const Actions& actions);
QWidget* makeLiveBox(Workspace& workspace);
/// What the user must do for the model to follow the labels. Empty if nothing.
QString trainingAdvice(const Workspace& workspace);
QWidget* makeRidgePanel(Workspace& workspace);
QWidget* makeAntPanel(Workspace& workspace, const Actions& actions);
QWidget* makeMeasurePanel(Workspace& workspace, const Actions& actions);
QWidget* makeExportPanel(Workspace& workspace, const Actions& actions);

QWidget* makeEvolutionView(Workspace& workspace);
QWidget* makeRocView(Workspace& workspace);
QWidget* makeThresholdView(Workspace& workspace);
QWidget* makeKView(Workspace& workspace);
QWidget* makeRuleTable(Workspace& workspace);
QWidget* makeHistogramView(Workspace& workspace);
QWidget* makeProfileView(Workspace& workspace, const Actions& actions);
QWidget* makeCoverageView(Workspace& workspace);
QWidget* makeCompareView(Workspace& workspace);

QWidget* makeLeafTable(Workspace& workspace);
QWidget* makeRowTable(Workspace& workspace, Pick::Kind kind);
QWidget* makeTraitHistogram(Workspace& workspace);
QWidget* makeSurveyView(Workspace& workspace);
QWidget* makeResolutionView(Workspace& workspace);
QWidget* makeSpecimenTable(Workspace& workspace);

/// Calls `refresh` now, and whenever the document, the current image, its traits, the view or the training changes.
void keepFresh(QWidget* panel, Workspace& workspace, const std::function<void()>& refresh);

class Plot;
/// A plot, with a column of controls beside it whose last is at the foot.
void layOutPlot(QWidget* view, Plot* plot, const QList<QWidget*>& controls);
/// Where rates lie on a ROC plot, and axes that hold such places.
QPointF placeOf(const Rates& rates);
void fitRocAxes(Plot& plot, const QList<QPointF>& places);
/// A button that asks where, and saves one of the plots as PNG or PDF.
QWidget* makeSavePlotButton(Workspace& workspace, const std::vector<std::pair<QString, Plot*>>& plots);

} // namespace nervure::ui
