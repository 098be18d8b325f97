#pragma once

#include "ui/commands/actions.h"

// The plots and tables under the image. Each follows the workspace from the time that it is made.
namespace nervure::ui {

/// The tabs for the method in use.
QWidget* makeMethodViews(Workspace& workspace, const Actions& actions);
QWidget* makeEvolutionView(Workspace& workspace);
QWidget* makeRocView(Workspace& workspace);
QWidget* makeThresholdView(Workspace& workspace);
QWidget* makeKView(Workspace& workspace);
QWidget* makeRuleTable(Workspace& workspace);
QWidget* makeHistogramView(Workspace& workspace);
QWidget* makeProfileView(Workspace& workspace, const Actions& actions);
QWidget* makeCoverageView(Workspace& workspace);
QWidget* makeCompareView(Workspace& workspace);

/// The tabs for the traits.
QWidget* makeTraitViews(Workspace& workspace, const Actions& actions);
QWidget* makeLeafTable(Workspace& workspace);
QWidget* makeRowTable(Workspace& workspace, Pick::Kind kind);
QWidget* makeTraitHistogram(Workspace& workspace);
QWidget* makeSurveyView(Workspace& workspace);
QWidget* makeResolutionView(Workspace& workspace);
QWidget* makeSpecimenTable(Workspace& workspace);
QWidget* makeChecksView(Workspace& workspace, const Actions& actions);

} // namespace nervure::ui
