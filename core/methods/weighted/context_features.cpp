#include "core/methods/weighted/context_features.h"

#include "core/base/job.h"
#include "core/methods/weighted/filters.h"
#include "core/methods/weighted/planes.h"

namespace nervure {
namespace {

using enum Measure;

void measureRelief(const cv::Mat1f& smooth, int scalePx, const FeatureSink& sink)
{
    sink.put({Source::Veins, Value, scalePx}, smooth, 0.3F, 0.3F);
    if (!sink.wantsAny(Source::Veins, {MostCurved, LeastCurved, Slope}, scalePx))
        return;
    const Relief relief = reliefOf(smooth);
    sink.put({Source::Veins, MostCurved, scalePx}, relief.mostCurved, 0.1F);
    sink.put({Source::Veins, LeastCurved, scalePx}, relief.leastCurved, 0.05F);
    sink.put({Source::Veins, Slope, scalePx}, relief.slope, 0.1F);
}

void measureLines(const cv::Mat1f& smooth, int scalePx, const FeatureSink& sink)
{
    constexpr float lengthCells = 10;
    constexpr double faint = 0.005;
    if (!sink.wantsAny(Source::Veins, {LightLine, DarkLine, Through, Ending, Crest, Standout}, scalePx))
        return;
    const Lines lines = linesOf(smooth, lengthCells, LineEnds::Wanted);
    sink.put({Source::Veins, LightLine, scalePx}, lines.light, 0.06F);
    sink.put({Source::Veins, DarkLine, scalePx}, lines.dark, 0.04F);
    sink.put({Source::Veins, Through, scalePx}, lines.through, 0.04F);
    sink.put({Source::Veins, Ending, scalePx}, lines.ending, 0.08F);
    cv::Mat1f highest;
    cv::dilate(lines.light, highest, cv::Mat(), {-1, -1}, 2);
    sink.put({Source::Veins, Crest, scalePx}, lines.light / (cv::abs(highest) + faint), 0.3F, 0.7F);
    const cv::Mat1f around = cv::abs(surroundingsOf(lines.light)) + faint;
    sink.put({Source::Veins, Standout, scalePx}, lines.light / stretched(around, smooth.size()), 1, 1);
}

} // namespace

cv::Mat1f probabilitiesOf(const cv::Mat1f& scores)
{
    cv::Mat1f values = -scores;
    cv::exp(values, values);
    std::transform(values[0], values[0] + values.total(), values[0], [](float odds) { return 1 / (1 + odds); });
    return values;
}

void addContextFeatures(const cv::Mat1f& scores, const FeatureChoice& wanted, FeaturePlanes& planes)
{
    constexpr size_t octaves = 4;
    const FeatureSink sink(planes, wanted, scores.size());
    if (!sink.wantsAny(Source::Veins))
        return;
    std::array<cv::Mat1f, octaves> smooth{blurred(probabilitiesOf(scores), 0.9)};
    for (size_t octave = 1; octave < octaves; ++octave)
        smooth[octave] = blurred(shrunk(smooth[octave - 1]), 0.8);
    parallelFor(2 * octaves + 1, {}, [&](size_t task) {
        if (task == 2 * octaves)
            sink.put({Source::Veins, Value, 0}, scores, 3);
        else
            (task % 2 == 0 ? measureLines : measureRelief)(smooth[task / 2], cellPx << (task / 2), sink);
    });
}

} // namespace nervure
