#include "core/methods/weighted/image_features.h"

#include "core/image/scan.h"
#include "core/methods/weighted/filters.h"
#include "core/methods/weighted/leaf_colours.h"
#include "core/methods/weighted/planes.h"

#include <span>

namespace nervure {
namespace {

using enum Measure;

constexpr std::array colourSources{Source::Lightness, Source::Redness, Source::Blueness};
/// Those that every colour has, with line filters. Lightness has one more.
constexpr size_t lineOctaves = 3;
constexpr float lineLengthCells = 12;

/// One colour at one level of the pyramid.
struct Octave {
    Source source;
    int scalePx;
    cv::Mat1f smooth;
    cv::Mat1f inner;

    // Squared, in units of what is usual on this leaf.
    cv::Mat1f ridginess;
    cv::Mat1f lineStrength;

    Lines lines;
    float usualLine = 1;
};

float meanOver(const cv::Mat1f& inner, const cv::Mat1f& values)
{
    return static_cast<float>(values.dot(inner) / (inner.dot(inner) + 1) + 1e-4);
}

void measureOctave(Octave& octave, const FeatureSink& sink)
{
    const auto put = [&](Measure measure, const cv::Mat1f& values, float unit) {
        sink.put({octave.source, measure, octave.scalePx}, values, unit);
    };
    const auto wants = [&](Source source, std::initializer_list<Measure> measures) {
        return sink.wantsAny(source, measures, octave.scalePx);
    };
    put(Value, octave.smooth, 3);
    if (wants(octave.source, {Slope, MostCurved, LeastCurved}) || wants(Source::AllColours, {Ridginess})) {
        const Relief relief = reliefOf(octave.smooth);
        const cv::Mat1f ridginess = relief.mostCurved - relief.leastCurved;
        const float usual = meanOver(octave.inner, ridginess);
        put(Slope, relief.slope, 1);
        put(MostCurved, relief.mostCurved, 2 * usual);
        put(LeastCurved, relief.leastCurved, 2 * usual);
        octave.ridginess = ridginess.mul(ridginess, 1 / (usual * usual));
    }
    if (octave.scalePx < cellPx << lineOctaves &&
        (wants(octave.source, {LightLine, DarkLine}) || wants(Source::AllColours, {AnyLine, Standout}) ||
         sink.wantsAny(Source::AllColours, {AnyLine}, 0) ||
         (octave.source == Source::Lightness && sink.wantsAny(Source::Contrast)))) {
        const Lines& lines = octave.lines = linesOf(octave.smooth, lineLengthCells, LineEnds::NotWanted);
        const float usual = octave.usualLine = meanOver(octave.inner, lines.light - lines.dark);
        put(LightLine, lines.light, 2 * usual);
        put(DarkLine, lines.dark, 2 * usual);
        octave.lineStrength.create(lines.light.size());
        std::transform(lines.light[0], lines.light[0] + lines.light.total(), lines.dark[0], octave.lineStrength[0],
                       [gain = 1 / (usual * usual)](float light, float dark) {
                           return gain * std::max(light * light, dark * dark);
                       });
    }
}

/// The only features that see single pixels: hair-thin veins, and the smoothness of a vein among rough cells.
void measurePixels(const cv::Mat& pixels, const LeafColours& colours, const FeatureSink& sink)
{
    if (!sink.wantsAny(Source::Lightness, {MostCurved, LeastCurved, Ridginess}, 1))
        return;
    cv::Mat1f most(colours.gain.size());
    cv::Mat1f least(colours.gain.size());
    // Strips stay in the cache.
    constexpr int margin = 4;
    for (int top = 0; top < pixels.rows; top += featureGridPx) {
        const int from = std::max(0, top - margin);
        const cv::Mat1f grey = greyOf(pixels.rowRange(from, std::min(pixels.rows, top + featureGridPx + margin)));
        const Relief relief = reliefOf(blurred(grey, 0.8));
        const cv::Range own(top - from, top - from + featureGridPx);
        const cv::Range cells(top / cellPx, (top + featureGridPx) / cellPx);
        cv::multiply(shrunk(relief.mostCurved.rowRange(own)), colours.gain.rowRange(cells), most.rowRange(cells), 100);
        cv::multiply(shrunk(relief.leastCurved.rowRange(own)), colours.gain.rowRange(cells), least.rowRange(cells),
                     100);
    }
    const cv::Mat1f ridginess = most - least;
    const float usual = meanOver(colours.inner, ridginess);
    sink.put({Source::Lightness, MostCurved, 1}, most, 2 * usual);
    sink.put({Source::Lightness, LeastCurved, 1}, least, 2 * usual);
    sink.put({Source::Lightness, Ridginess, 1}, blurred(ridginess, 1), usual, usual);
}

void measureOutline(const cv::Mat1b& onLeaf, const FeatureSink& sink)
{
    constexpr int shrink = 4;
    constexpr float furthestPx = 128;
    if (!sink.wantsAny(Source::Outline, {Distance}, 0))
        return;
    cv::Mat1f distance;
    cv::distanceTransform(shrunk(onLeaf, shrink) > 127, distance, cv::DIST_L2, cv::DIST_MASK_5);
    sink.put({Source::Outline, Distance, 0}, cv::min(distance * shrink, furthestPx), 30, 30);
}

/// A line counts here whatever its colour, and whether it is dark or light. Returns that strength.
cv::Mat1f combineColours(std::span<const Octave> colours, const FeatureSink& sink)
{
    const int scalePx = colours.front().scalePx;
    const auto combined = [&](cv::Mat1f Octave::* squares) {
        cv::Mat1f sum = colours[0].*squares + colours[1].*squares + colours[2].*squares;
        cv::sqrt(sum, sum);
        return sum;
    };
    if (sink.wantsAny(Source::AllColours, {Ridginess}, scalePx))
        sink.put({Source::AllColours, Ridginess, scalePx}, combined(&Octave::ridginess), 2, 2);
    if (std::ranges::any_of(colours, [](const Octave& colour) { return colour.lineStrength.empty(); }))
        return {};
    const cv::Mat1f strength = combined(&Octave::lineStrength);
    const cv::Mat1f& inner = colours.front().inner;
    const cv::Mat1f around = (surroundingsOf(strength.mul(inner)) + 1e-3) / (surroundingsOf(inner) + 1e-3);
    sink.put({Source::AllColours, AnyLine, scalePx}, strength, 1.5, 1.5);
    sink.put({Source::AllColours, Standout, scalePx}, strength / stretched(around, strength.size()), 1, 1);
    return strength;
}

/// From -1 if the leaf's strongest long lines are dark, to 1 if they are light.
float polarityOf(std::span<const Octave> octaves)
{
    double evidence = 0;
    for (const Octave& octave : octaves) {
        if (octave.source != Source::Lightness || octave.lines.light.empty())
            continue;
        const auto weightOf = [&](const cv::Mat1f& line) { return line.mul(line).dot(line.mul(octave.inner)); };
        evidence +=
            std::log((std::abs(weightOf(octave.lines.light)) + 1e-6) / (std::abs(weightOf(octave.lines.dark)) + 1e-6));
    }
    return static_cast<float>(std::tanh(3 * evidence));
}

void measureContrast(std::span<const Octave> octaves, const FeatureSink& sink)
{
    const float polarity = polarityOf(octaves);
    for (const Octave& octave : octaves) {
        if (octave.source != Source::Lightness)
            continue;
        sink.put({Source::Contrast, Value, octave.scalePx}, octave.smooth * polarity, 2);
        if (!octave.lines.light.empty())
            sink.put({Source::Contrast, LightLine, octave.scalePx},
                     octave.lines.light * ((1 + polarity) / 2) - octave.lines.dark * ((1 - polarity) / 2),
                     2 * octave.usualLine);
    }
    // High where a dense network, and not grain, makes most of the contrast.
    const Octave& middle = octaves[colourSources.size()];
    const cv::Mat1f busy = surroundingsOf(cv::Mat1f(middle.lines.light - middle.lines.dark).mul(middle.inner));
    sink.put({Source::Contrast, Ridginess, 0}, blurred(busy, 2) / (blurred(surroundingsOf(middle.inner), 2) + 1e-3),
             0.2F, 0.3F);
}

} // namespace

void addImageFeatures(const cv::Mat& pixels, const cv::Mat1b& onLeaf, const FeatureChoice& wanted,
                      FeaturePlanes& planes, const JobContext& job)
{
    CV_Assert(pixels.cols % featureGridPx == 0 && pixels.rows % featureGridPx == 0);
    const FeatureSink sink(planes, wanted, pixels.size() / cellPx);
    const LeafColours colours = leafColoursOf(pixels, onLeaf);

    constexpr size_t count = colourSources.size();
    std::vector<Octave> octaves;
    for (size_t i = 0; i <= lineOctaves * count; ++i) {
        const bool first = i < count;
        const cv::Mat1f sharp = first ? colours.planes[i] : shrunk(octaves[i - count].smooth);
        const cv::Mat1f inner = i % count > 0 ? octaves.back().inner
                                : first       ? colours.inner
                                              : shrunk(octaves.back().inner);
        octaves.push_back({colourSources[i % count], cellPx << (i / count), blurred(sharp, first ? 0.65 : 0.7), inner});
    }
    parallelFor(octaves.size() + 2, job.silent(), [&](size_t task) {
        if (task == 0)
            measurePixels(pixels, colours, sink);
        else if (task <= octaves.size())
            measureOctave(octaves[task - 1], sink);
        else
            measureOutline(onLeaf, sink);
    });

    if (sink.wantsAny(Source::Contrast))
        measureContrast(octaves, sink);
    cv::Mat1f allScales;
    for (size_t octave = lineOctaves; octave-- > 0;) {
        const cv::Mat1f strength = combineColours(std::span(octaves).subspan(octave * count, count), sink);
        if (sink.wantsAny(Source::AllColours, {AnyLine}, 0))
            allScales = allScales.empty() ? strength : cv::Mat1f(strength + stretched(allScales, strength.size()));
    }
    sink.put({Source::AllColours, AnyLine, 0}, allScales, 4, 4);
}

} // namespace nervure
