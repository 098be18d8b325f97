#include "core/rulers/graduation.h"

#include "core/image/interpolation.h"
#include "core/image/scale.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace nervure {
namespace {

/// When some ticks are longer than the rest. Lengths are in the ticks' spacing.
struct GraduationLimits {
    float step = 0.125F;
    int mostSteps = 130;
    float leastInk = 0.3F;    ///< Of the row's contrast. A tick goes on for as long as it has more, on the whole.
    float leastExcess = 0.2F; ///< Over all the ticks around it.
    double leastShare = 0.65; ///< Of those that should be longer. Numerals and dirt spoil some.
    float leastLength =
        0.5F; ///< Of the row's depth, for all but a quarter of the ticks. Else the row is an overtone of the true one.
    float numeralLength = 7; ///< Beyond the short ticks,
    float numeralWidth = 4;  ///< and across.
    int leastToANumeral = 5; ///< In ticks.
    size_t leastIfOneKind = 70;
    size_t leastToAnInch = 16;
    size_t leastInches = 3;
};
constexpr GraduationLimits limits;

/// How far a tick goes to one side. `polarity` is 1 if it is dark.
float reachOf(const TickRow& row, size_t tick, float side, float polarity, const cv::Mat1b& grey)
{
    const cv::Point2f step = row.stepAt(tick);
    float sum = 0;
    std::pair<float, int> best;
    for (int count = 1; count <= limits.mostSteps && sum > best.first - 2; ++count) {
        const cv::Point2f place = row.ticks[tick] + turnedSquare(step) * side * limits.step * count;
        const float own = interpolated(grey, place);
        // Against the nearer in tone of its two sides, so that an edge is no tick.
        const float ink = std::min(polarity * (interpolated(grey, place - step / 2) - own),
                                   polarity * (interpolated(grey, place + step / 2) - own));
        sum += std::clamp(ink / row.contrast, 0.F, 2 * limits.leastInk) - limits.leastInk;
        best = std::max(best, {sum, count});
    }
    return limits.step * static_cast<float>(best.second);
}

/// How much ink lies around a tick's far end, as the logarithm of one more than its area at the row's contrast.
float inkBeyond(const Graduation& graduation, size_t tick, float polarity, const cv::Mat1b& grey)
{
    constexpr int samples = 4;
    const TickRow& row = graduation.row;
    const cv::Point2f step = row.stepAt(tick) / samples;
    const cv::Point2f out = turnedSquare(step) * graduation.side;
    const cv::Point2f start = row.ticks[tick] + out * (row.depth / 2 / cv::norm(step) + samples);
    const int half = cvRound(samples * limits.numeralWidth / 2);
    float ink = 0;
    for (int line = 0; line < cvRound(samples * limits.numeralLength); ++line) {
        // Against the palest of its own line, so that a line along the ruler is no ink.
        std::vector<float> tones;
        for (int aside = -half; aside <= half; ++aside)
            tones.push_back(polarity * interpolated(grey, start + line * out + aside * step));
        const float ground = std::ranges::max(tones);
        for (const float tone : tones)
            ink += std::min(1.F, (ground - tone) / row.contrast);
    }
    return std::log1p(ink / (samples * samples));
}

/// The first of the ticks that are longer at every `count`.
std::optional<int> firstLongerOf(const std::vector<float>& lengths, int count)
{
    const auto size = static_cast<int>(lengths.size());
    for (int first = 0; first < count; ++first) {
        int tried = 0;
        int longer = 0;
        for (int tick = first; tick < size; tick += count, ++tried) {
            float others = 0;
            for (int other = std::max(0, tick - count / 2); other <= std::min(size - 1, tick + count / 2); ++other)
                others = std::max(others, other == tick ? 0 : lengths[other]);
            longer += lengths[tick] > others + limits.leastExcess ? 1 : 0;
        }
        if (longer >= 2 && longer > limits.leastShare * tried + (tried == 3 ? 0.5 : 0))
            return first;
    }
    return std::nullopt;
}

/// Long ticks of one length are told apart by their numerals.
void addCounts(Graduation& graduation, const std::vector<float>& lengths, const std::function<float(size_t)>& inkAt)
{
    for (int stride = 1;; stride *= graduation.counts.back()) {
        std::vector<float> own;
        std::vector<float> inks;
        for (size_t tick = graduation.longTick; tick < lengths.size(); tick += stride) {
            own.push_back(lengths[tick]);
            if (stride >= limits.leastToANumeral)
                inks.push_back(inkAt(tick));
        }
        const auto add = [&](const std::vector<float>& sizes, int count) {
            const std::optional<int> first = firstLongerOf(sizes, count);
            if (first) {
                graduation.counts.push_back(count);
                graduation.longTick += *first * stride;
            }
            return first.has_value();
        };
        if (!add(own, 2) && !add(own, 5) && !add(own, 10) && !add(inks, 2))
            return;
    }
}

} // namespace

std::optional<Graduation> Graduation::of(const TickRow& row, const cv::Mat1b& grey)
{
    std::optional<Graduation> best;
    for (const float polarity : {1.F, -1.F}) {
        Graduation read{row};
        for (size_t tick = 0; polarity < 0 && tick < row.ticks.size(); ++tick)
            read.row.ticks[tick] += row.stepAt(tick) / 2;
        std::vector<float> lengths;
        float lean = 0;
        for (size_t tick = 0; tick < row.ticks.size(); ++tick) {
            const float ahead = reachOf(read.row, tick, 1, polarity, grey);
            const float behind = reachOf(read.row, tick, -1, polarity, grey);
            lengths.push_back(ahead + behind);
            lean += ahead - behind;
        }
        read.side = std::copysign(1.F, lean);
        std::vector<float> sorted = lengths;
        std::ranges::sort(sorted);
        if (sorted[sorted.size() / 4] * row.spacing() < limits.leastLength * row.depth)
            continue;
        addCounts(read, lengths, [&](size_t tick) { return inkBeyond(read, tick, polarity, grey); });
        if (!read.units().empty() && (!best || read.counts.size() > best->counts.size()))
            best = std::move(read);
    }
    return best;
}

std::vector<TickUnit> Graduation::units() const
{
    constexpr double inch = Scale::umPerInch;
    const auto startsWith = [&](std::initializer_list<int> first) {
        return std::ranges::mismatch(first, counts).in1 == first.end();
    };
    // The others are an engineer's scale, and a stage micrometer.
    if (startsWith({5, 2}) || startsWith({10}))
        return {{1000, false, true}, {inch / 10, true}, {100}, {10}};
    if (startsWith({2, 5, 2}) || startsWith({2, 10}))
        return {{500, false, true}, {inch / 20, true}, {50}};
    // One kind of longer tick turns up by chance in short rows of bristles or cells.
    if (startsWith({5}) && row.ticks.size() >= limits.leastIfOneKind)
        return {{1000}, {2000}, {inch / 10, true}};
    if (startsWith({2, 5}) && row.ticks.size() >= limits.leastIfOneKind)
        return {{500}, {1000}};
    if (!startsWith({2, 2, 2}) || std::ranges::count(counts, 2) != std::ssize(counts))
        return {};
    // On a short piece, the longest ticks may be those of half inches.
    const size_t ticksPerLongest = size_t{1} << counts.size();
    const double umPerTick = inch / static_cast<double>(ticksPerLongest);
    return {{umPerTick, true,
             ticksPerLongest >= limits.leastToAnInch && row.ticks.size() > limits.leastInches * ticksPerLongest},
            {umPerTick / 2, true}};
}

} // namespace nervure
