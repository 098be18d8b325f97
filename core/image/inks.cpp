#include "core/image/inks.h"

#include "core/image/masks.h"
#include "core/image/piece_map.h"
#include "core/image/scan.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace nervure {
namespace {

constexpr int mostCounted = 50'000; ///< Pixels whose colours are counted.

constexpr size_t mostInks = 8;

using Colour = std::array<uchar, 3>;
using Counts = std::map<Colour, int64_t>;

Colour keyOf(const cv::Vec3b& colour)
{
    return {colour[0], colour[1], colour[2]};
}

/// The most used first.
std::vector<std::pair<cv::Vec3b, int64_t>> byUse(const Counts& counts)
{
    std::vector<std::pair<cv::Vec3b, int64_t>> list;
    for (const auto& [colour, count] : counts)
        list.emplace_back(cv::Vec3b(colour.data()), count);
    std::ranges::stable_sort(list, std::greater(), [](const auto& each) { return each.second; });
    return list;
}

/// Of an even sample of the masked pixels.
Counts countsWithin(const cv::Mat3b& pixels, const cv::Mat1b& mask)
{
    const int step = 1 + cv::countNonZero(mask) / mostCounted;
    Counts counts;
    for (int y = 0, met = 0; y < mask.rows; ++y)
        for (int x = 0; x < mask.cols; ++x)
            if (mask(y, x) != 0 && met++ % step == 0)
                ++counts[keyOf(pixels(y, x))];
    return counts;
}

cv::Vec3b frameColourOf(const cv::Mat3b& pixels)
{
    Counts counts;
    for (const cv::Mat3b& side :
         {pixels.row(0), pixels.row(pixels.rows - 1), pixels.col(0), pixels.col(pixels.cols - 1)})
        for (const cv::Vec3b& colour : side)
            ++counts[keyOf(colour)];
    return byUse(counts).front().first;
}

/// In the channel that differs most.
cv::Mat1b distanceBetween(const cv::Mat3b& pixels, cv::InputArray other)
{
    cv::Mat difference;
    cv::absdiff(pixels, other, difference);
    cv::Mat1b largest(pixels.size());
    std::ranges::transform(cv::Mat3b(difference), largest.begin(),
                           [](const cv::Vec3b& each) { return std::max({each[0], each[1], each[2]}); });
    return largest;
}

cv::Mat1b where(const cv::Mat3b& pixels, const cv::Vec3b& colour)
{
    cv::Mat1b mask;
    cv::inRange(pixels, cv::Scalar(colour), cv::Scalar(colour), mask);
    return mask;
}

/// A soft edge is cut where it is halfway to its own line's colour.
cv::Mat1b softlyDrawnOn(const cv::Mat3b& pixels, const cv::Vec3b& ground)
{
    const cv::Mat1b distance = distanceBetween(pixels, cv::Scalar(ground));
    const double faintest = cv::norm(distance, cv::NORM_INF) / 8;
    return (distance > faintest) & (distance > dilated(distance, 1) / 2);
}

/// A shade of a soft edge runs between the ground and a stronger colour.
bool isFringe(const cv::Mat1b& ink, const cv::Mat1b& drawn)
{
    constexpr double leastShare = 0.6;
    const cv::Mat1b between = dilated(drawn & ~ink, 1) & dilated(~drawn, 1);
    return countBoth(ink, between) > leastShare * cv::countNonZero(ink);
}

/// Pairs of neighbouring pixels for which `differ` holds.
template <class Test>
int64_t countBorders(const cv::Mat1b& values, Test differ)
{
    int64_t count = 0;
    for (int y = 0; y + 1 < values.rows; ++y)
        for (int x = 0; x + 1 < values.cols; ++x)
            count += differ(values(y, x), values(y, x + 1)) + differ(values(y, x), values(y + 1, x));
    return count;
}

} // namespace

bool hasAtMostColours(const cv::Mat& pixels, size_t count)
{
    const int channels = pixels.channels();
    std::set<int> colours;
    int last = -1;
    for (int y = 0; y < pixels.rows; ++y) {
        const uchar* pixel = pixels.ptr(y);
        for (int x = 0; x < pixels.cols; ++x, pixel += channels) {
            const int colour = channels == 1 ? pixel[0] : pixel[0] << 16 | pixel[1] << 8 | pixel[2];
            if (std::exchange(last, colour) != colour && colours.insert(colour).second && colours.size() > count)
                return false;
        }
    }
    return true;
}

std::optional<Inks> Inks::of(const cv::Mat& pixels, const cv::Mat1b& drawn)
{
    constexpr double leastShareOfAll = 0.8;
    constexpr double leastShareOfEach = 0.01;
    const cv::Mat3b rgb = rgbOf(pixels);
    const bool exact = hasAtMostColours(pixels, mostInks + 1);
    Inks inks{frameColourOf(rgb), drawn, exact};
    if (drawn.empty())
        inks.drawn = exact ? cv::Mat1b(~where(rgb, inks.ground)) : softlyDrawnOn(rgb, inks.ground);
    const cv::Mat1b inner = eroded(inks.drawn, 1);
    const bool thin = cv::countNonZero(inner) < cv::countNonZero(inks.drawn) / 10;
    const auto uses = byUse(countsWithin(rgb, exact || thin ? inks.drawn : inner));
    double all = 0;
    for (const auto& [colour, count] : uses)
        all += static_cast<double>(count);

    inks.map = cv::Mat1b(rgb.size(), 0);
    double covered = 0;
    for (size_t rank = 0; rank < std::min(uses.size(), mostInks); ++rank) {
        const auto& [colour, count] = uses[rank];
        const cv::Mat1b ink = where(rgb, colour) & inks.drawn;
        covered += static_cast<double>(count);
        if (rank > 0 && ((!exact && static_cast<double>(count) < leastShareOfEach * all) || isFringe(ink, inks.drawn)))
            continue;
        inks.colours.push_back(colour);
        inks.map.setTo(static_cast<int>(inks.colours.size()), ink);
    }
    if (covered < leastShareOfAll * all)
        return std::nullopt;
    // The line where two colours blend must not hide that they meet.
    if (!exact)
        dilated(inks.map, 1).copyTo(inks.map, inner & (inks.map == 0));
    return inks;
}

Inks::Layout Inks::layout() const
{
    // In roots of its area, a lobed blade's border is about 10 long, and a network's over 50.
    constexpr double longestBorderOfABlade = 25;
    const int64_t contacts = countBorders(map, [](uchar a, uchar b) { return a != b && a != 0 && b != 0; });
    const int64_t border = countBorders(drawn, std::not_equal_to());
    const bool broad = static_cast<double>(border) < longestBorderOfABlade * std::sqrt(cv::countNonZero(drawn));
    if (contacts > (broad ? border / 3 : border))
        return Layout::Filled;
    if (!isBranching(drawn))
        return Layout::Strokes;
    if (colours.size() != 2)
        return Layout::Lines;
    const PieceMap pieces(drawn);
    std::vector<std::array<int64_t, 3>> areas(pieces.list.size() + 1);
    for (int y = 0; y < map.rows; ++y)
        for (int x = 0; x < map.cols; ++x)
            ++areas[pieces.ids(y, x)].at(map(y, x));
    int64_t joined = 0;
    int64_t apart = 0;
    for (const auto& [soft, first, second] : areas)
        (first > 0 ? joined : apart) += second;
    return joined > apart ? Layout::Lines : Layout::Strokes;
}

bool isBranching(const cv::Mat1b& drawn)
{
    // A stroke's border, counted along rows and columns, is as long as its box's.
    constexpr double leastBorderOverBox = 1.4;
    const PieceMap pieces(drawn);
    int64_t balance = 0;
    for (const PieceMap::Piece& piece : pieces.list) {
        cv::Mat1b padded;
        cv::copyMakeBorder(pieces.maskOf(piece), padded, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
        const auto border = static_cast<double>(countBorders(padded, std::not_equal_to()));
        balance += border > leastBorderOverBox * 2 * (piece.box.width + piece.box.height) ? piece.area : -piece.area;
    }
    return balance > 0;
}

cv::Mat3b primariesOn(const cv::Mat& photograph, const cv::Mat& copy)
{
    const cv::Mat3b before = rgbOf(photograph);
    cv::Mat3b primaries(before.size());
    std::ranges::transform(rgbOf(copy), before, primaries.begin(), [](const cv::Vec3b& now, const cv::Vec3b& was) {
        const std::array added{now[0] - was[0], now[1] - was[1], now[2] - was[2]};
        cv::Vec3b primary;
        primary[static_cast<int>(std::ranges::max_element(added) - added.begin())] = 255;
        return primary;
    });
    return primaries;
}

cv::Mat1b strongInkOf(const cv::Mat& pixels)
{
    constexpr int mostNoise = 24;
    constexpr int leastStrength = 200;
    constexpr double leastShare = 0.7;
    const cv::Mat3b rgb = rgbOf(pixels);
    const cv::Mat1b distance = distanceBetween(rgb, cv::Scalar(frameColourOf(rgb)));
    cv::Mat1b ink = distance > 127;
    const cv::Mat1b ground = ~dilated(ink, 2);
    const bool plain = countBoth(distance <= mostNoise, ground) > 0.98 * cv::countNonZero(ground);
    return plain && countBoth(distance >= leastStrength, ink) > leastShare * cv::countNonZero(ink) ? ink : cv::Mat1b();
}

cv::Mat1b inkOn(const cv::Mat& photograph, const cv::Mat& copy)
{
    // Saving the copy as a JPEG changes every pixel by a few levels, and those near the ink by more.
    constexpr int mostNoise = 10;
    constexpr int surelyInk = 40;
    constexpr double leastUntouched = 0.35;
    constexpr int leastInkArea = 6;
    const cv::Mat3b rgb = rgbOf(copy);
    const cv::Mat1b change = distanceBetween(rgb, rgbOf(photograph));
    const cv::Mat1b sure = change > surelyInk;
    if (cv::countNonZero(change <= mostNoise) < leastUntouched * static_cast<double>(change.total()) ||
        cv::countNonZero(sure) == 0)
        return {};
    cv::Mat1b ink = change > 0.4 * cv::mean(change, sure)[0];
    removeSmallPieces(ink, leastInkArea);
    // Dark ink changes a dark vein little, but has its own exact colour there too.
    const auto uses = byUse(countsWithin(rgb, sure));
    for (size_t rank = 0; rank < std::min(uses.size(), mostInks); ++rank)
        if (uses[rank].second > std::min(cv::countNonZero(sure), mostCounted) / 10)
            ink |= where(rgb, uses[rank].first) & (change > 0);
    return ink;
}

} // namespace nervure
