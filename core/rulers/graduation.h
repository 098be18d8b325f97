#pragma once

#include "core/rulers/tick_row.h"

namespace nervure {

/// What a ruler's ticks may stand for.
struct TickUnit {
    double umPerTick;
    bool inInches = false;
    bool usual = false; ///< Nearly all rulers with such ticks have it.
};

/// A row whose ticks are longer at regular counts, as only a ruler's are.
struct Graduation {
    TickRow row;             ///< With its ticks where they are, dark or light.
    std::vector<int> counts; ///< Every so many ticks is longer, every so many of those longer still, and so on.
    int longTick = 0;        ///< One of the longest.
    float side = 1;          ///< The longer ones reach out towards `turnedSquare` of the row, times this.

    /// Empty if the ticks' lengths fit no unit.
    static std::optional<Graduation> of(const TickRow& row, const cv::Mat1b& grey);
    std::vector<TickUnit> units() const;
};

} // namespace nervure
