#pragma once

#include "core/methods/ridge_canny/ridge_canny.h"
#include "ui/document/workspace.h"

// The thresholds as the sliders and the histogram both show and change them.
namespace nervure::ui {

/// Null unless the veins on show came from Ridge-Canny.
const Ridges* shownRidges(const Workspace& workspace);

/// Automatic ones are not, until the image has been looked at.
bool thresholdsAreKnown(const Workspace& workspace);

/// The settings that are being tried, or else the document's, with any automatic thresholds written out and fixed.
Settings withShownThresholds(const Workspace& workspace);

/// A threshold that is moved past the other pushes it along. Turning automatic thresholds off keeps their values.
Settings withOrderedThresholds(Settings changed, const Workspace& workspace);

} // namespace nervure::ui
