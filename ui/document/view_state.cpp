#include "ui/document/view_state.h"

namespace nervure::ui {

Changes ViewOptions::changesFrom(ViewOptions before) const
{
    Changes changes;
    const auto note = [&](Change change, auto... fields) {
        if (((std::exchange(before.*fields, this->*fields) != this->*fields) + ...) > 0)
            changes |= change;
    };
    note(Change::Step, &ViewOptions::step);
    note(Change::Tool, &ViewOptions::tool, &ViewOptions::veinBrushPx, &ViewOptions::wideBrushPx);
    note(Change::Trial, &ViewOptions::trial);
    return changes.setFlag(Change::Display, before != *this);
}

} // namespace nervure::ui
