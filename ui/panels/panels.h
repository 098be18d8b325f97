#pragma once

#include "ui/commands/actions.h"

// Each of these makes a widget that follows the workspace from then on.
namespace nervure::ui {

QWidget* makeImageList(Workspace& workspace, const Actions& actions);
QWidget* makeDisplayPanel(Workspace& workspace);
/// The canvas with its hint line, or why the image cannot be shown.
QWidget* makeImageArea(Workspace& workspace, const Actions& actions, Canvas* canvas);
QWidget* makeSaveWarning(Workspace& workspace, const Actions& actions);

/// The controls of the current step, between what to do now and the way on.
QWidget* makeStepPanel(Workspace& workspace, const Actions& actions);
QWidget* makeLeavesPanel(Workspace& workspace, const Actions& actions);
QWidget* makeLabelPanel(Workspace& workspace, const Actions& actions);
QWidget* makeMethodPanel(Workspace& workspace, const Actions& actions);
QWidget* makeTrainPanel(Workspace& workspace, const Actions& actions);
QWidget* makeTrainingSettings(Workspace& workspace);
/// From what the rules give to the finished mask.
QWidget* makeMaskPanel(Workspace& workspace, const Actions& actions);
QWidget* makeLiveBox(Workspace& workspace);
/// What the user must do for the model to follow the labels. Empty if nothing.
QString trainingAdvice(const Workspace& workspace);
QWidget* makeRidgePanel(Workspace& workspace);
QWidget* makeAntPanel(Workspace& workspace, const Actions& actions);
/// The few traits of the leaf in hand that matter most. A click on one lights up what it counts.
QWidget* makeTraitSummary(Workspace& workspace);
/// How far the main traits move with the last strokes, and with the threshold.
QWidget* makeSteadinessTable(Workspace& workspace);
QWidget* makeMeasurePanel(Workspace& workspace, const Actions& actions);
QWidget* makeExportPanel(Workspace& workspace, const Actions& actions);

} // namespace nervure::ui
