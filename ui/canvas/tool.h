#pragma once

#include "ui/canvas/viewport.h"

#include <optional>

class QPainter;

namespace nervure::ui {

/// What the left mouse button does on a canvas. Positions are in the widget.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(QPointF position, const Viewport& viewport) = 0;
    virtual void drag(QPointF /*position*/, const Viewport& /*viewport*/) {}
    /// With no button down.
    virtual void hover(QPointF /*position*/, const Viewport& /*viewport*/) {}
    virtual void release(QPointF /*position*/, const Viewport& /*viewport*/) {}
    /// A double click or Enter. False if the tool has no use for it.
    virtual bool finish() { return false; }
    /// While this is so, Undo takes back a corner and not an earlier edit.
    virtual bool hasUnfinishedShape() const { return false; }
    virtual void takeBackCorner() {}
    /// Escape.
    virtual void abandon() {}
    virtual void paint(QPainter& /*painter*/, const Viewport& /*viewport*/, std::optional<QPointF> /*cursor*/) const {}
};

} // namespace nervure::ui
