#include "core/analysis/measure.h"
#include "core/learning/resampling.h"
#include "core/platform/allocator.h"
#include "core/platform/threads.h"
#include "core/run/scheduler.h"
#include "tests/benchmarks/scenes.h"

#include <thread>

namespace nervure::bench {
namespace {

/// From the pixels of one leaf, enlarged to over 100 MP, to its traits. `allocator` is 0 for OpenCV's own, and 1 for
/// the one that asks for huge pages.
void largeImage(benchmark::State& state)
{
    const Scan scan{resampledTo(leaf().pixels, leaf().pixels.size() * 8)};
    if (state.range(0) == 0)
        cv::Mat::setDefaultAllocator(cv::Mat::getStdAllocator());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(measure(analyse(scan, {})));
    preferHugePages();
}

/// The automatic veins of the image on show. With `export` 1, a batch that has work for every thread runs meanwhile.
void veinsOnShow(benchmark::State& state)
{
    const Scan scan{leaf().pixels};
    const LeafMap leaves = findLeaves(scan, {}, {});
    const std::jthread batch([&](const std::stop_token& stop) {
        const Workload endless{state.range(0) == 0 ? 0 : size_t{1} << 20, [](size_t) { return 0; },
                               [&](size_t, const JobContext& job) { analyse(scan, {}, job); }};
        try {
            runInBackground([&] { runWithinBudget(endless, 1, {stop, {}}); });
        } catch (const Cancelled&) {
            return;
        }
    });
    while (state.KeepRunning())
        benchmark::DoNotOptimize(findVeins(scan, leaves, {}));
}

BENCHMARK(largeImage)->ArgName("allocator")->Arg(0)->Arg(1)->UseRealTime();
BENCHMARK(veinsOnShow)->ArgName("export")->Arg(0)->Arg(1)->UseRealTime()->MinTime(2);

} // namespace
} // namespace nervure::bench
