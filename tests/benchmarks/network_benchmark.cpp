#include "core/analysis/analyse.h"
#include "core/analysis/measure.h"
#include "core/codecs/scan_reader.h"
#include "core/formats/trait_tables.h"
#include "tests/benchmarks/scenes.h"

namespace nervure::bench {
namespace {

/// From a mask to the text of its tables.
void measureMask(benchmark::State& state, const Scan& mask)
{
    double length = 0;
    while (state.KeepRunning()) {
        const Analysis analysis = analyse(mask, {{.method = methodId<ImportedMask>}});
        const LeafTable leaves = tableOf(measure(analysis), analysis.leaves, {});
        for (size_t table = 0; table < traitTableNames.size(); ++table)
            benchmark::DoNotOptimize(csvRowsOf(leaves, static_cast<TraitTable>(table), {}));
        length = leaves.front().traits.veinLength.number;
    }
    state.counters["vein_px"] = length;
    reportMegapixels(state, mask.size());
}

void traitsOfAMesh(benchmark::State& state)
{
    measureMask(state, {allLeaf(leaf().veins, static_cast<int>(state.range()))});
}

/// The mask that NERVURE_MASK names. With 10, a mosaic of ten copies.
void traitsOfYourMask(benchmark::State& state)
{
    const QString file = qEnvironmentVariable("NERVURE_MASK");
    if (file.isEmpty())
        return state.SkipWithError("Set NERVURE_MASK to a mask's file.");
    const cv::Mat mask = readScan(ImageSource::ofFile(toPath(file))).pixels;
    measureMask(state, {state.range() == 1 ? mask : cv::repeat(mask, 5, 2)});
}

BENCHMARK(traitsOfAMesh)->Arg(1800)->Arg(5692)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(traitsOfYourMask)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace nervure::bench
