#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace nervure {

struct Weighted {
    double value;
    double weight = 1;
};

/// The least value that this share of the weight is no greater than. 0 if there are none.
inline double quantileOf(std::vector<Weighted> values, double share)
{
    std::ranges::sort(values, {}, &Weighted::value);
    double remaining = 0;
    for (const Weighted& each : values)
        remaining += share * each.weight;
    for (const Weighted& each : values) {
        remaining -= each.weight;
        if (remaining <= 0)
            return each.value;
    }
    return values.empty() ? 0 : values.back().value;
}

struct Mean {
    double sum = 0;
    double weight = 0;

    void add(double value, double itsWeight = 1)
    {
        sum += value * itsWeight;
        weight += itsWeight;
    }
    bool empty() const { return weight == 0; }
    double value() const { return empty() ? 0 : sum / weight; }
};

} // namespace nervure
