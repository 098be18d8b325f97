#include "core/rulers/tick_row.h"

#include "core/image/interpolation.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>
#include <utility>

namespace nervure {
namespace {

/// How a row is followed. Lengths are in the spacing of its ticks.
struct RowLimits {
    int window = 8;            ///< The stretch in which the ticks are looked at together.
    int stride = 4;            ///< From one such look to the next.
    int mostDepth = 8;         ///< Longer lines are a grid, or veins.
    float inBand = 0.62F;      ///< Of the wave's height. Where only every other tick goes on, it has half.
    float leastAmplitude = 1;  ///< In grey levels.
    float leastOfUsual = 0.3F; ///< Of the height so far. With less, the ticks are hidden or have ended.
    float mostSlip = 0.2F;     ///< From where they were expected.
    int mostMisses = 5;        ///< Looks in a row.
    float gain = 0.15F;        ///< The share of an error by which the spacing and the direction give way.
    int leastTicks = 24;
};
constexpr RowLimits limits;
constexpr int samples = 4; ///< To a spacing, along the row and across it.

using Wave = std::complex<float>;

/// The ticks around a place, on a line along the row. Its phase is 0 if a dark tick is there.
Wave waveAt(cv::Point2f place, cv::Point2f step, const cv::Mat1b& grey)
{
    constexpr int reach = limits.window * samples / 2;
    constexpr std::array<Wave, samples> turns{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    Wave sum;
    for (int sample = 1 - reach; sample < reach; ++sample)
        sum += turns[(sample + reach) % samples] *
               (interpolated(grey, place + step * sample / samples) * static_cast<float>(reach - std::abs(sample)));
    return sum * (2.F / (reach * reach));
}

/// On the lines from `-reach` to `reach` across the row.
std::vector<Wave> wavesAcross(cv::Point2f place, cv::Point2f step, int reach, const cv::Mat1b& grey)
{
    std::vector<Wave> waves;
    for (int line = -reach; line <= reach; ++line)
        waves.push_back(waveAt(place + turnedSquare(step) * line / samples, step, grey));
    return waves;
}

/// How far along the row the nearest dark tick is.
float slipOf(Wave wave)
{
    return std::arg(wave) / (2 * std::numbers::pi_v<float>);
}

/// The strip that all the ticks cross, at one of them.
struct Band {
    cv::Point2f centre;
    cv::Point2f step;
    int lines;
    float amplitude;
};

/// The plainest within `reach` of a place, with its spacing and direction put right.
std::optional<Band> bandNear(cv::Point2f place, cv::Point2f step, float reach, const cv::Mat1b& grey)
{
    const int searched = cvCeil(samples * reach);
    const int middle = searched + samples * limits.mostDepth;
    const std::vector<Wave> waves = wavesAcross(place, step, middle, grey);
    const auto heightAt = [&](int line) { return std::abs(waves[line - 1] + waves[line] + waves[line + 1]) / 3; };
    int peak = middle;
    for (int line = middle - searched; line <= middle + searched; ++line)
        peak = heightAt(line) > heightAt(peak) ? line : peak;
    const float least = limits.inBand * heightAt(peak);
    int first = peak;
    int last = peak;
    while (first > 1 && heightAt(first - 1) > least)
        --first;
    while (last + 2 < std::ssize(waves) && heightAt(last + 1) > least)
        ++last;
    if (heightAt(peak) < limits.leastAmplitude || last - first >= samples * limits.mostDepth)
        return std::nullopt;

    Wave tilt;
    for (int line = first; line < last; ++line)
        tilt += waves[line + 1] * std::conj(waves[line]);
    const cv::Point2f centre = place + turnedSquare(step) * (first + last - 2 * middle) / (2 * samples);
    const Wave drift = waveAt(centre + 2 * step, step, grey) * std::conj(waveAt(centre - 2 * step, step, grey));
    const float lean = samples * slipOf(tilt);
    return Band{centre + slipOf(waves[(first + last) / 2]) * step,
                (step - lean * turnedSquare(step)) * (1 + slipOf(drift) / 4) / (1 + lean * lean), last - first + 1,
                heightAt(peak)};
}

/// Every few ticks from the band's own to the end of the row.
std::vector<cv::Point2f> stopsFrom(Band band, const cv::Mat1b& grey)
{
    constexpr int margin = 2;
    const int reach = band.lines / 2 + margin;
    std::vector<cv::Point2f> stops;
    size_t seen = 0;
    bool sawLast = true;
    while (stops.size() < seen + limits.mostMisses + 1 && std::ssize(stops) < grey.cols + grey.rows &&
           cv::Rect({}, grey.size()).contains(band.centre)) {
        band.centre += limits.stride * band.step;
        const std::vector<Wave> waves = wavesAcross(band.centre, band.step, reach, grey);
        const Wave mean = std::accumulate(waves.begin() + margin, waves.end() - margin, Wave()) /
                          static_cast<float>(waves.size() - size_t{2} * margin);
        const bool sees =
            std::abs(mean) > limits.leastOfUsual * band.amplitude && std::abs(slipOf(mean)) < limits.mostSlip;
        if (sees) {
            float weight = 0;
            float moment = 0;
            for (int line = -reach; const Wave wave : waves) {
                const float own = std::clamp((wave / mean).real() - 0.4F, 0.F, 0.4F);
                weight += own;
                moment += own * static_cast<float>(line++);
            }
            const cv::Point2f error =
                slipOf(mean) * band.step + turnedSquare(band.step) * std::clamp(moment / weight, -1.F, 1.F) / samples;
            band.centre += error;
            band.step += limits.gain * error / limits.stride;
            band.amplitude = std::lerp(band.amplitude, std::abs(mean), limits.gain);
        }
        // Ticks of another spacing fall into step now and then, but not twice in a row.
        if (std::exchange(sawLast, sees) && sees)
            seen = stops.size() + 1;
        stops.push_back(band.centre);
    }
    // The last look reached beyond the end.
    stops.resize(seen - std::min<size_t>(seen, 1));
    return stops;
}

} // namespace

std::optional<TickRow> TickRow::through(const TickSeed& seed, const cv::Mat1b& grey)
{
    std::optional<Band> band =
        bandNear(seed.centre, seed.step, TickSeed::tileSide / 2.F / static_cast<float>(cv::norm(seed.step)), grey);
    for (int round = 0; band && round < 2; ++round)
        band = bandNear(band->centre, band->step, 1, grey);
    if (!band)
        return std::nullopt;
    Band backwards = *band;
    backwards.step = -band->step;
    std::vector<cv::Point2f> stops = stopsFrom(backwards, grey);
    std::ranges::reverse(stops);
    stops.push_back(band->centre);
    std::ranges::copy(stopsFrom(*band, grey), std::back_inserter(stops));
    if (std::ssize(stops) * limits.stride < limits.leastTicks)
        return std::nullopt;

    TickRow row{.depth = static_cast<float>(band->lines * cv::norm(band->step) / samples),
                .contrast = 2 * band->amplitude};
    for (size_t stop = 0; stop + 1 < stops.size(); ++stop)
        for (int tick = 0; tick < limits.stride; ++tick)
            row.ticks.push_back(stops[stop] + (stops[stop + 1] - stops[stop]) * tick / limits.stride);
    row.ticks.push_back(stops.back());
    return row;
}

double TickRow::spacing(size_t first, size_t last) const
{
    // Long chords follow a bend, and not the wander of single ticks.
    constexpr size_t chord = 32;
    double length = 0;
    for (size_t tick = first; tick < last; tick += chord)
        length += cv::norm(ticks[std::min(last, tick + chord)] - ticks[tick]);
    return length / static_cast<double>(last - first);
}

cv::Point2f TickRow::stepAt(size_t tick) const
{
    constexpr size_t reach = 20;
    const size_t first = tick - std::min(tick, reach);
    const size_t last = std::min(ticks.size() - 1, tick + reach);
    return (ticks[last] - ticks[first]) / static_cast<float>(last - first);
}

} // namespace nervure
