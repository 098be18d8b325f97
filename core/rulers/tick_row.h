#pragma once

#include "core/rulers/tick_seeds.h"

#include <optional>

namespace nervure {

/// Evenly spaced ticks, followed from end to end.
struct TickRow {
    std::vector<cv::Point2f>
        ticks;          ///< The middle of the part that they all have, if they are dark. Light ones lie between.
    float depth = 0;    ///< The length of that part.
    float contrast = 0; ///< In grey levels.

    /// Empty if the seed is part of no such row, as on a grid or on stripes. It may bend, and be hidden for a while.
    static std::optional<TickRow> through(const TickSeed& seed, const cv::Mat1b& grey);

    /// The mean between two of the ticks.
    double spacing(size_t first, size_t last) const;
    double spacing() const { return spacing(0, ticks.size() - 1); }
    /// From one tick to the next, around a tick.
    cv::Point2f stepAt(size_t tick) const;
};

inline cv::Point2f turnedSquare(cv::Point2f step)
{
    return {-step.y, step.x};
}

} // namespace nervure
