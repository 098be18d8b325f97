#pragma once

// What shows on the picture how a number was counted.

#include "core/traits/leaf_traits.h"
#include "ui/canvas/viewport.h"

#include <QPolygonF>

class QPainter;

namespace nervure::ui {

/// In the image, as a viewport takes it.
QPolygonF polygonOf(const Centreline& line);

/// Junctions, free endings and cut endings, with their key. With a trait, only those that it counts.
void paintNodes(QPainter& painter, const Viewport& viewport, QRect frame, const std::vector<MeasuredLeaf>& leaves,
                Value LeafTraits::* trait);

/// Whether a trait counts some of the veins, or the blade, which then stand out from the rest.
bool picksOut(Value LeafTraits::* trait);
void paintPickedOut(QPainter& painter, const Viewport& viewport, const MeasuredLeaf& leaf, Value LeafTraits::* trait);

/// The arc and the size of each counted secondary's angle.
void paintAngles(QPainter& painter, const Viewport& viewport, const MeasuredLeaf& leaf);

} // namespace nervure::ui
