#include "core/platform/cores.h"
#include "core/platform/memory.h"
#include "core/run/scheduler.h"
#include "tests/support/fixtures.h"

#include <QScopeGuard>

#include <atomic>
#include <thread>

namespace nervure::test {
namespace {

TEST(Scheduler, RunsEachTaskOnceWithinTheBudget)
{
    for (const size_t count : {0, 1, 3, 200}) {
        std::vector<int> runs(count);
        std::atomic<int64_t> taken = 0;
        std::atomic<bool> over = false;
        double progress = 0;
        const auto bytesFor = [](size_t index) { return static_cast<int64_t>(index * 37 % 100); };
        runWithinBudget({count, bytesFor,
                         [&](size_t index, const JobContext& job) {
                             if (taken.fetch_add(bytesFor(index)) + bytesFor(index) > 100)
                                 over = true;
                             ++runs[index];
                             job.report(0.5);
                             std::this_thread::sleep_for(std::chrono::microseconds(200));
                             taken -= bytesFor(index);
                         }},
                        100, {{}, [&](double share) { EXPECT_LE(std::exchange(progress, share), share); }});
        EXPECT_EQ(runs, std::vector(count, 1));
        EXPECT_FALSE(over);
        EXPECT_EQ(progress, count == 0 ? 0 : 1);
    }
    EXPECT_EQ(errorOf([] {
                  runWithinBudget({50, [](size_t) { return 40; },
                                   [](size_t index, const JobContext&) {
                                       if (index == 7)
                                           throw Error("seven");
                                   }},
                                  100);
              }),
              "seven");
}

TEST(Resources, AreThoseOfASlurmJob)
{
    const QScopeGuard tidy([] {
        for (const char* name : {"SLURM_CPUS_PER_TASK", "SLURM_MEM_PER_CPU", "SLURM_MEM_PER_NODE"})
            qunsetenv(name);
    });
    qputenv("SLURM_CPUS_PER_TASK", "1");
    EXPECT_EQ(usableCpus(), 1);
    qputenv("SLURM_CPUS_PER_TASK", "3");
    qputenv("SLURM_MEM_PER_CPU", "20");
    EXPECT_EQ(usableMemory(), 60 << 20);
    qputenv("SLURM_MEM_PER_NODE", "50");
    EXPECT_EQ(usableMemory(), 50 << 20);
}

} // namespace
} // namespace nervure::test
