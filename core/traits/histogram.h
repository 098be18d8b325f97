#pragma once

#include "core/base/statistics.h"
#include "core/image/scale.h"

#include <cmath>

namespace nervure {

/// Bins of a round width.
struct Histogram {
    double start = 0;
    double step = 1;
    std::vector<double> weights;

    /// There must be a value.
    static Histogram of(const std::vector<Weighted>& values)
    {
        const auto [least, most] = std::ranges::minmax(values, {}, &Weighted::value);
        const double span = std::max(most.value - least.value, least.value == 0 ? 1e-6 : std::abs(least.value) / 1000);
        const double step = roundNumberUpTo(span / std::clamp(std::sqrt(values.size()), 4.0, 30.0));
        const double first = std::floor(least.value / step);
        std::vector<double> weights(static_cast<size_t>(most.value / step - first) + 1);
        for (const Weighted& each : values)
            weights[static_cast<size_t>(each.value / step - first)] += each.weight;
        return {first * step, step, weights};
    }

    double edge(size_t bin) const { return start + static_cast<double>(bin) * step; }
};

} // namespace nervure
