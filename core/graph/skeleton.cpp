#include "core/graph/skeleton.h"

#include "core/image/tiles.h"
#include <algorithm>

#include <array>
#include <vector>

namespace nervure {
namespace {

/// Bit i of `ring` is neighbour i, clockwise from north.
constexpr bool removable(unsigned ring, unsigned pass)
{
    const auto p = [&](unsigned i) { return (ring >> (i % 8) & 1) != 0; };
    int crossings = 0;
    int pairs = 0;
    int shiftedPairs = 0;
    for (unsigned i = 0; i < 8; i += 2) {
        crossings += !p(i) && (p(i + 1) || p(i + 2)) ? 1 : 0;
        pairs += p(i + 7) || p(i) ? 1 : 0;
        shiftedPairs += p(i) || p(i + 1) ? 1 : 0;
    }
    const int neighbours = std::min(pairs, shiftedPairs);
    const unsigned side = pass == 0 ? 4 : 0;
    const bool wrongSide = (p(side) || p(side + 1) || !p(side + 3)) && p(side + 2);
    return crossings == 1 && neighbours >= 2 && neighbours <= 3 && !wrongSide;
}

constexpr auto removableRings = [] {
    std::array<std::array<bool, 256>, 2> table{};
    for (unsigned pass = 0; pass < 2; ++pass)
        for (unsigned ring = 0; ring < 256; ++ring)
            table[pass][ring] = removable(ring, pass);
    return table;
}();

// A pixel's bits: whether it is set, and whether it waits in each pass's queue.
constexpr uchar set = 1;
constexpr std::array<uchar, 2> queued{2, 4};

/// The mask after at most this many passes. `result` may be the mask itself, or empty.
cv::Mat1b thinned(const cv::Mat1b& mask, size_t passes, const JobContext& job, cv::Mat1b result = {})
{
    cv::Mat1b padded(mask.size() + cv::Size(2, 2), 0);
    cv::bitwise_and(mask, set, padded(cv::Rect({1, 1}, mask.size())));
    uchar* pixels = padded.data;
    const int width = padded.cols;
    const std::array steps{-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1};
    const auto ringOf = [&](int at) {
        unsigned ring = 0;
        for (unsigned i = 0; i < 8; ++i)
            ring |= static_cast<unsigned>(pixels[at + steps[i]] & set) << i;
        return ring;
    };

    // Only a pixel whose neighbours have changed needs another look, so the cost follows the area, not the width.
    std::array<std::vector<int>, 2> queues;
    const auto enqueue = [&](int at) {
        for (size_t pass = 0; pass < 2; ++pass) {
            if ((pixels[at] & (set | queued[pass])) == set) {
                pixels[at] |= queued[pass];
                queues[pass].push_back(at);
            }
        }
    };
    for (int at = 0, total = static_cast<int>(padded.total()); at < total; ++at)
        if (pixels[at] != 0 && ringOf(at) != 255)
            enqueue(at);

    std::vector<int> removed;
    for (size_t pass = 0; passes > 0 && (!queues[0].empty() || !queues[1].empty()); pass = 1 - pass, --passes) {
        job.throwIfCancelled();
        removed.clear();
        for (const int at : queues[pass]) {
            pixels[at] &= static_cast<uchar>(~queued[pass]);
            if ((pixels[at] & set) != 0 && removableRings[pass][ringOf(at)])
                removed.push_back(at);
        }
        queues[pass].clear();
        for (const int at : removed)
            pixels[at] = 0;
        for (const int at : removed)
            for (const int step : steps)
                enqueue(at + step);
    }
    cv::compare(padded(cv::Rect({1, 1}, mask.size())), 0, result, cv::CMP_NE);
    return result;
}

} // namespace

cv::Mat1b skeletonOf(const cv::Mat1b& mask, const JobContext& job)
{
    // A pass looks one pixel further, so with that margin the first ones give the same in tiles, side by side and in
    // cache.
    constexpr int side = 1024;
    constexpr int tiledPasses = 32;
    const cv::Rect frame({}, mask.size());
    if (frame.area() <= 2 * side * side)
        return thinned(mask, SIZE_MAX, job);
    cv::Mat1b begun(mask.size());
    const std::vector<cv::Rect> tiles = tilesOf(frame, side);
    parallelFor(tiles.size(), job, [&](size_t index) {
        const cv::Rect padded = grown(tiles[index], tiledPasses) & frame;
        thinned(mask(padded), tiledPasses, {})(tiles[index] - padded.tl()).copyTo(begun(tiles[index]));
    });
    return thinned(begun, SIZE_MAX, job, begun);
}

} // namespace nervure
