#pragma once

#include "core/analysis/image_edits.h"
#include "ui/canvas/viewport.h"

class QPainter;

namespace nervure::ui {

/// Each correction of an open leaf's veins, with its number. What was added or taken out has a dashed line too.
void paintCorrections(QPainter& painter, const Viewport& viewport, const ImageEdits& edits, const LeafMap& leaves,
                      const std::optional<VeinEdit>& picked);

/// The one whose number is shown at a pixel.
std::optional<VeinEdit> correctionAt(cv::Point pixel, const Viewport& viewport, const ImageEdits& edits,
                                     const LeafMap& leaves);

} // namespace nervure::ui
