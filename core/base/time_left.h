#pragma once

#include <optional>

namespace nervure {

/// Seconds, from a share of the work and the seconds that it took. Empty until there is enough to go by.
inline std::optional<double> timeLeft(double share, double elapsed)
{
    constexpr double leastElapsed = 4;
    return elapsed < leastElapsed || share <= 0 ? std::nullopt : std::optional(elapsed * (1 - share) / share);
}

} // namespace nervure
