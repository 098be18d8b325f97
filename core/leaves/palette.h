#pragma once

#include <opencv2/core.hpp>

#include <algorithm>
#include <vector>

namespace nervure {

/// The index of the entry that is nearest to a value. There must be one.
template <class Vector>
size_t nearestIn(const std::vector<Vector>& palette, const Vector& value)
{
    return std::ranges::min_element(palette, {},
                                    [&](const Vector& entry) { return (entry - value).dot(entry - value); }) -
           palette.begin();
}

/// Up to `most` values that stand for them all, by k-means. It starts from those that lie farthest apart, so that
/// a small patch of another colour gets an entry and no random numbers are needed. It adds none within `leastApart`.
template <class Vector>
std::vector<Vector> paletteOf(const std::vector<Vector>& values, size_t most, double leastApart)
{
    constexpr int rounds = 4;
    std::vector<Vector> palette;
    const auto settle = [&] {
        std::vector<Vector> sums(palette.size());
        std::vector<int> counts(palette.size());
        for (const Vector& value : values) {
            const size_t entry = nearestIn(palette, value);
            sums[entry] += value;
            ++counts[entry];
        }
        for (size_t entry = 0; entry < palette.size(); ++entry)
            if (counts[entry] > 0)
                palette[entry] = sums[entry] / counts[entry];
    };
    const auto apart = [&](const Vector& value) { return cv::norm(value - palette[nearestIn(palette, value)]); };
    for (auto next = values.begin(); next != values.end() && palette.size() < most;) {
        palette.push_back(*next);
        settle();
        std::vector<double> distances(values.size());
        std::ranges::transform(values, distances.begin(), apart);
        const auto farthest = std::ranges::max_element(distances);
        next = *farthest < leastApart ? values.end() : values.begin() + (farthest - distances.begin());
    }
    for (int round = 0; round < rounds; ++round)
        settle();
    return palette;
}

} // namespace nervure
