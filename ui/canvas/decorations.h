#pragma once

#include "core/image/scale.h"
#include "core/leaves/edited_scene.h"
#include "core/rulers/ruler.h"
#include "ui/canvas/scene.h"
#include "ui/canvas/viewport.h"

#include <QPainter>

// What is drawn over a scene at a fixed size on screen.
namespace nervure::ui {

/// A light line on a dark one, which shows on any picture.
void drawContrasted(QPainter& painter, const QPainterPath& path, const QColor& colour = Qt::white);
void drawRing(QPainter& painter, QPointF centre, double radius, const QColor& colour = Qt::white);

/// A dark ground for white text. It leaves the pen white.
void drawPlate(QPainter& painter, const QRectF& area, double radius);
/// In the top left corner.
void drawCaption(QPainter& painter, QRect frame, const QString& text, int line = 0, const QColor& swatch = {});
/// A cross that stops short of its centre, which must stay in plain view.
void drawSights(QPainter& painter, QPointF centre, double gap);
void drawBadge(QPainter& painter, QPointF centre, const QString& text);

void drawScaleBar(QPainter& painter, const Viewport& viewport, QRect frame, const std::optional<Scale>& scale,
                  bool unconfirmed);
void drawRuler(QPainter& painter, const Viewport& viewport, const Ruler& ruler);
/// Unless the text is empty.
void drawLeafBadge(QPainter& painter, const Viewport& viewport, const Leaf& leaf, const QString& text);
void drawExclusions(QPainter& painter, const Viewport& viewport, const std::vector<LeafEdit>& edits);
void drawOutlineStrokes(QPainter& painter, const Viewport& viewport, const std::vector<LeafEdit>& edits);
void drawLoneLabels(QPainter& painter, const Viewport& viewport, QRect frame, const LabelLayer& labels);

} // namespace nervure::ui
