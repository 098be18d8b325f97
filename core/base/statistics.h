#pragma once

#include <algorithm>
#include <vector>

namespace nervure {

struct Weighted {
    double value;
    double weight = 1;
};

/// The value that this share of the weight lies below, or halfway between two. 0 if there are none.
inline double quantileOf(std::vector<Weighted> values, double share)
{
    std::ranges::sort(values, {}, &Weighted::value);
    double remaining = 0;
    for (const Weighted& each : values)
        remaining += share * each.weight;
    for (size_t i = 0; i + 1 < values.size(); ++i) {
        remaining -= values[i].weight;
        if (remaining <= 0)
            return remaining == 0 ? (values[i].value + values[i + 1].value) / 2 : values[i].value;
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
