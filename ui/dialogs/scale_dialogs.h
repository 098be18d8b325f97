#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace nervure::ui {

/// Asks for a resolution and for the images that it applies to, and sets it.
void askForTypedScale(QWidget* parent, Workspace& workspace);

/// Asks how long a line drawn on the current image really is, and sets the scale. False if cancelled.
bool askForRulerLength(QWidget* parent, Workspace& workspace, double lengthPx);

enum class ScaleVerdict { Right, UsePixels, Cancelled };

/// Shows what the files' own scales imply, before results in millimetres rest on them.
ScaleVerdict askToConfirmScales(QWidget* parent, const Workspace& workspace, const ImageList& images);

/// The size of the current image's largest leaf at a scale. Empty if its leaves are not known.
QString largestLeafText(const Workspace& workspace, const std::optional<Scale>& scale);

/// The selected images, or else the current one.
std::vector<int64_t> chosenImageIds(const Workspace& workspace);

} // namespace nervure::ui
