#include "core/methods/ants/colony_film.h"
#include "core/methods/ants/trails.h"
#include "core/methods/ridge_canny/ridge_preview.h"
#include "tests/benchmarks/scenes.h"

#include <QImage>
#include <QPainter>

namespace nervure::bench {
namespace {

/// From pixels to a filled mask: channel, polarity, noise, filter, suppression, linking and widths.
void ridgeCanny(benchmark::State& state)
{
    const cv::Mat colour = allLeaf(leaf().pixels, 4000);
    const Scan scan{state.range(1) == 1 ? cv::Mat(greyOf(colour)) : colour};
    const LeafMap leaves = LeafMap::wholeFrame(scan.size());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(findRidges(scan, leaves, {.filter = {.scales = static_cast<int>(state.range(0))}}));
    reportMegapixels(state, scan.size());
}

/// With the whole of 139 MP in view. The argument is 0 for a move of the scale, and 1 for one of a threshold.
void ridgePreview(benchmark::State& state)
{
    const Scan scan{allLeaf(leaf().pixels, 11800)};
    RidgePreview preview(scan, LeafMap::wholeFrame(scan.size()));
    RidgeParams params{.automaticThresholds = state.range(0) == 0};
    preview.update(params, scan.frame());
    for (int move = 1; state.KeepRunning(); ++move) {
        (state.range(0) == 0 ? params.filter.sigmaPx : params.lowThreshold) = 1 + move % 10 * 0.3;
        state.counters["shown MP"] = preview.update(params, scan.frame()).box.area() / 1e6;
    }
}

Colony colonyOn(int side, int ants)
{
    const Scan scan{allLeaf(leaf().pixels, side)};
    return ColonyPlan{{.count = ants}}.start(scan, LeafMap::wholeFrame(scan.size()));
}

/// The argument is the side of the image.
void fiveHundredStepsOf2000Ants(benchmark::State& state)
{
    while (state.KeepRunning()) {
        state.PauseTiming();
        Colony colony = colonyOn(static_cast<int>(state.range(0)), 2000);
        state.ResumeTiming();
        colony.run({});
    }
}

/// Two steps of 20,000 ants on 10 MP, drawn and laid over 1400 x 950 pixels. The argument is the zoom in hundredths.
void antFrame(benchmark::State& state)
{
    Colony colony = colonyOn(3162, 20000);
    ColonyFilm film(colony);
    const double zoom = static_cast<double>(state.range(0)) / 100;
    QImage screen(1400, 950, QImage::Format_RGB32);
    while (state.KeepRunning()) {
        film.step();
        film.step();
        const cv::Mat4b overlay = film.overlay({{1400, 950}, zoom, {700 - 1581 * zoom, 475 - 1581 * zoom}});
        QPainter(&screen).drawImage(
            0, 0, QImage(overlay.data, overlay.cols, overlay.rows, QImage::Format_ARGB32_Premultiplied).copy());
    }
}

BENCHMARK(ridgeCanny)
    ->ArgNames({"scales", "channels"})
    ->Args({1, 1})
    ->Args({1, 3})
    ->Args({3, 3})
    ->UseRealTime()
    ->MinTime(2);
BENCHMARK(ridgePreview)->Arg(0)->Arg(1)->UseRealTime()->Iterations(30);
BENCHMARK(fiveHundredStepsOf2000Ants)->Arg(1000)->Arg(11800)->UseRealTime()->Iterations(3);
BENCHMARK(antFrame)->Arg(30)->Arg(100)->Arg(160)->Arg(400)->UseRealTime()->Iterations(200);

} // namespace
} // namespace nervure::bench
