#include "ui/document/view_state.h"

namespace nervure::ui {

int ViewOptions::* ViewOptions::brushSize() const
{
    return tool == ToolKind::NotVein || tool == ToolKind::Eraser ? &ViewOptions::wideBrushPx
           : tool == ToolKind::Pen                               ? &ViewOptions::penPx
           : tool == ToolKind::VeinEraser                        ? &ViewOptions::veinEraserPx
                                                                 : &ViewOptions::veinBrushPx;
}

Colouring ViewOptions::shownColouring() const
{
    using T = LeafTraits;
    if (litTrait == &T::areoles || litTrait == &T::areoleArea)
        return Colouring::AreoleArea;
    if (litTrait == &T::vla || litTrait == &T::junctions || litTrait == &T::freeEndings)
        return Colouring::Network;
    return !litTrait ? colouring : litTrait == &T::medianWidth ? Colouring::Width : Colouring::Order;
}

Changes ViewOptions::changesFrom(ViewOptions before) const
{
    Changes changes;
    const auto note = [&](Change change, auto... fields) {
        if (((std::exchange(before.*fields, this->*fields) != this->*fields) + ...) > 0)
            changes |= change;
    };
    note(Change::Step, &ViewOptions::step);
    note(Change::Tool, &ViewOptions::tool, &ViewOptions::veinBrushPx, &ViewOptions::wideBrushPx, &ViewOptions::penPx,
         &ViewOptions::veinEraserPx);
    note(Change::Trial, &ViewOptions::trial);
    return changes.setFlag(Change::Display, before != *this);
}

} // namespace nervure::ui
