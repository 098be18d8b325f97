#include "core/platform/slurm.h"

#include "core/platform/system_limits.h"

#include <algorithm>
#include <cstdlib>

namespace nervure {
namespace {

/// 0 if it is not set.
int64_t numberInEnvironment(const char* name)
{
    const char* text = std::getenv(name);
    return text ? std::clamp<int64_t>(std::strtoll(text, nullptr, 10), 0, std::numeric_limits<int>::max()) : 0;
}

int64_t slurmCpus()
{
    const int64_t perTask = numberInEnvironment("SLURM_CPUS_PER_TASK");
    return perTask > 0 ? perTask : numberInEnvironment("SLURM_CPUS_ON_NODE");
}

} // namespace

int slurmCpuLimit()
{
    return slurmCpus() > 0 ? static_cast<int>(slurmCpus()) : unlimitedCpus;
}

int64_t slurmMemoryLimit()
{
    const int64_t perNode = numberInEnvironment("SLURM_MEM_PER_NODE");
    const int64_t granted =
        perNode > 0 ? perNode : numberInEnvironment("SLURM_MEM_PER_CPU") * std::clamp<int64_t>(slurmCpus(), 1, 4096);
    return granted > 0 ? granted * mebibyte : unlimitedMemory;
}

} // namespace nervure
