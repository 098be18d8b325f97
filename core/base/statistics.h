#pragma once

#include <algorithm>
#include <array>
#include <cmath>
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

/// The split into low and high values that leaves the least variance (Otsu 1979).
struct TwoClasses {
    std::array<double, 2> means{};
    double explained = 0; ///< The share of the variance that lies between them.

    static TwoClasses of(std::vector<Weighted> values)
    {
        std::ranges::sort(values, {}, &Weighted::value);
        Mean all;
        Mean squares;
        for (const Weighted& each : values) {
            all.add(each.value, each.weight);
            squares.add(each.value * each.value, each.weight);
        }
        const double variance = squares.value() - all.value() * all.value();
        TwoClasses best;
        Mean low;
        for (size_t i = 0; variance > 0 && i + 1 < values.size(); ++i) {
            low.add(values[i].value, values[i].weight);
            const Mean high{all.sum - low.sum, all.weight - low.weight};
            const double between = low.weight * high.weight * std::pow((high.value() - low.value()) / all.weight, 2);
            if (between / variance > best.explained)
                best = {{low.value(), high.value()}, between / variance};
        }
        return best;
    }

    double threshold() const { return (means[0] + means[1]) / 2; }
};

/// A line by least squares.
struct Trend {
    Mean x;
    Mean y;
    Mean product;
    Mean square;

    /// The value may hold over a stretch of that `breadth` about its place.
    void add(double place, double value, double weight = 1, double breadth = 0)
    {
        x.add(place, weight);
        y.add(value, weight);
        product.add(place * value, weight);
        square.add(place * place + breadth * breadth / 12, weight);
    }
    double slope() const
    {
        return (product.value() - x.value() * y.value()) / (square.value() - x.value() * x.value());
    }
};

} // namespace nervure
