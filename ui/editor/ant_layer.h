#pragma once

#include "ui/canvas/viewport.h"
#include "ui/document/ant_show.h"

class QPainter;

namespace nervure::ui {

/// The show's latest frame, moved to where the view now is, with its legend.
void drawAntShow(QPainter& painter, const Viewport& viewport, QRect frame, const AntShow::Frame& shown,
                 double thresholdPercent);

} // namespace nervure::ui
