#include "core/methods/weighted/filters.h"

#include <cmath>
#include <vector>

// Highway includes this file again for each instruction set, and the compiler vectorises these loops for each.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/methods/weighted/filters.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nervure::HWY_NAMESPACE {

using From = const float* HWY_RESTRICT;
using To = float* HWY_RESTRICT;

/// The negated second derivatives along one row. The outermost cells keep 0.
struct HessianRow {
    std::vector<float> xx, xy, yy;

    explicit HessianRow(int width) : xx(width), xy(width), yy(width) {}

    void read(const cv::Mat1f& plane, int y)
    {
        fill(plane[std::max(y - 1, 0)], plane[y], plane[std::min(y + 1, plane.rows - 1)], plane.cols, xx.data(),
             xy.data(), yy.data());
    }

    HWY_NOINLINE static void fill(From up, From at, From down, int width, To across, To mixed, To along)
    {
        for (int x = 1; x < width - 1; ++x) {
            across[x] = 2 * at[x] - (at[x - 1] + at[x + 1]);
            along[x] = 2 * at[x] - (up[x] + down[x]);
            mixed[x] = 0.25F * ((up[x + 1] + down[x - 1]) - (up[x - 1] + down[x + 1]));
        }
    }
};

HWY_NOINLINE void eigenvalues(From xx, From xy, From yy, int width, To most, To least)
{
    for (int x = 0; x < width; ++x) {
        const float mean = 0.5F * (xx[x] + yy[x]);
        const float half = 0.5F * (xx[x] - yy[x]);
        const float radius = std::sqrt(half * half + xy[x] * xy[x]);
        most[x] = mean + radius;
        least[x] = mean - radius;
    }
}

HWY_NOINLINE void slopes(From up, From at, From down, int width, To slope)
{
    slope[0] = slope[width - 1] = 0;
    for (int x = 1; x < width - 1; ++x) {
        const float dx = at[x + 1] - at[x - 1];
        const float dy = down[x] - up[x];
        slope[x] = 0.5F * std::sqrt(dx * dx + dy * dy);
    }
}

void fillRelief(const cv::Mat1f& smooth, Relief& relief)
{
    HessianRow row(smooth.cols);
    for (int y = 0; y < smooth.rows; ++y) {
        row.read(smooth, y);
        eigenvalues(row.xx.data(), row.xy.data(), row.yy.data(), smooth.cols, relief.mostCurved[y],
                    relief.leastCurved[y]);
        slopes(smooth[std::max(y - 1, 0)], smooth[y], smooth[std::min(y + 1, smooth.rows - 1)], smooth.cols,
               relief.slope[y]);
    }
}

/// A running average along lines that lean from the vertical by an angle.
struct Direction {
    float ofXx, ofXy, ofYy;
    float straight, aside;
    int lean;

    Direction(double angle, float length) : lean(angle > 0 ? 1 : -1)
    {
        const double kept = std::exp(-1 / std::cos(angle) / length);
        ofXx = static_cast<float>((1 - kept) * std::cos(angle) * std::cos(angle));
        ofXy = static_cast<float>((kept - 1) * std::sin(2 * angle));
        ofYy = static_cast<float>((1 - kept) * std::sin(angle) * std::sin(angle));
        aside = static_cast<float>(kept * std::abs(std::tan(angle)));
        straight = static_cast<float>(kept) - aside;
    }
};

HWY_NOINLINE void advance(Direction way, From xx, From xy, From yy, From behind, From beside, int width, To sums)
{
    // Without this the average would fade into denormal numbers, which are a hundred times slower.
    constexpr float trickle = 1e-12F;
    for (int x = 1; x < width - 1; ++x)
        sums[x] = (way.straight * behind[x] + way.aside * beside[x]) +
                  ((way.ofXx * xx[x] + way.ofYy * yy[x]) + (way.ofXy * xy[x] + trickle));
    sums[0] = sums[width - 1] = 0;
}

HWY_NOINLINE void keepExtremes(From ahead, From behind, int width, To light, To dark)
{
    for (int x = 0; x < width; ++x) {
        const float mean = 0.5F * (ahead[x] + behind[x]);
        light[x] = light[x] > mean ? light[x] : mean;
        dark[x] = dark[x] < mean ? dark[x] : mean;
    }
}

HWY_NOINLINE void keepEnds(From ahead, From behind, int width, To through, To ending)
{
    for (int x = 0; x < width; ++x) {
        const float weaker = ahead[x] < behind[x] ? ahead[x] : behind[x];
        const float stronger = ahead[x] > behind[x] ? ahead[x] : behind[x];
        through[x] = through[x] > weaker ? through[x] : weaker;
        ending[x] = ending[x] > stronger ? ending[x] : stronger;
    }
}

/// Lets the six directions within 45 degrees of the vertical improve on `lines`.
void addSteepLines(const cv::Mat1f& smooth, float length, Lines& lines)
{
    constexpr int count = 6;
    const int width = smooth.cols;
    std::vector<Direction> ways;
    ways.reserve(count);
    for (int i = 0; i < count; ++i)
        ways.emplace_back(CV_PI * ((i + 0.5) / (2 * count) - 0.25), length);
    HessianRow row(width);
    const auto step = [&](int i, const float* from, int down, float* to) {
        advance(ways[i], row.xx.data(), row.xy.data(), row.yy.data(), from, from - ptrdiff_t{down} * ways[i].lean,
                width, to);
    };

    // A spare row at the top lets a line lean out of the first cell.
    cv::Mat1f fromAbove((smooth.rows + 1) * count + 1, width);
    fromAbove.rowRange(0, count + 1) = 0;
    for (int y = 0; y < smooth.rows; ++y) {
        row.read(smooth, y);
        for (int i = 0; i < count; ++i)
            step(i, fromAbove[y * count + i + 1], 1, fromAbove[(y + 1) * count + i + 1]);
    }
    cv::Mat1f fromBelow(2 * count + 1, width, 0.F);
    for (int y = smooth.rows - 1; y >= 0; --y) {
        row.read(smooth, y);
        for (int i = 0; i < count; ++i) {
            float* below = fromBelow[y % 2 * count + i + 1];
            const float* above = fromAbove[(y + 1) * count + i + 1];
            step(i, fromBelow[(y + 1) % 2 * count + i + 1], -1, below);
            keepExtremes(above, below, width, lines.light[y], lines.dark[y]);
            if (!lines.through.empty())
                keepEnds(above, below, width, lines.through[y], lines.ending[y]);
        }
    }
}

void fillLevels(From values, size_t count, float unit, float centre, uint8_t* HWY_RESTRICT levels)
{
    for (size_t i = 0; i < count; ++i) {
        const float value = values[i] - centre;
        levels[i] = static_cast<uint8_t>(static_cast<int>(128 + 127.9F * value / (unit + std::abs(value))));
    }
}

} // namespace nervure::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nervure {

HWY_EXPORT(fillRelief);
HWY_EXPORT(addSteepLines);
HWY_EXPORT(fillLevels);

Relief reliefOf(const cv::Mat1f& smooth)
{
    Relief relief{cv::Mat1f(smooth.size()), cv::Mat1f(smooth.size()), cv::Mat1f(smooth.size())};
    HWY_DYNAMIC_DISPATCH(fillRelief)(smooth, relief);
    return relief;
}

Lines linesOf(const cv::Mat1f& smooth, float length, LineEnds ends)
{
    constexpr float beyondAny = 1e9F;
    const cv::Mat1f turned = smooth.t();
    Lines lines{cv::Mat1f(turned.size(), -beyondAny), cv::Mat1f(turned.size(), beyondAny)};
    if (ends == LineEnds::Wanted) {
        lines.through = lines.light.clone();
        lines.ending = lines.light.clone();
    }
    HWY_DYNAMIC_DISPATCH(addSteepLines)(turned, length, lines);
    for (cv::Mat1f* plane : {&lines.light, &lines.dark, &lines.through, &lines.ending})
        if (!plane->empty())
            *plane = cv::Mat1f(plane->t());
    HWY_DYNAMIC_DISPATCH(addSteepLines)(smooth, length, lines);
    return lines;
}

cv::Mat1b levelsOf(const cv::Mat1f& values, float unit, float centre)
{
    cv::Mat1b levels(values.size());
    HWY_DYNAMIC_DISPATCH(fillLevels)(values[0], values.total(), unit, centre, levels.data);
    return levels;
}

} // namespace nervure
#endif
