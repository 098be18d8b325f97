#include "core/platform/system_limits.h"

#include "core/platform/linux/control_groups.h"

#include <sys/resource.h>

#include <algorithm>
#include <fstream>

namespace nervure {
namespace {

int64_t freeMemory()
{
    std::ifstream file("/proc/meminfo");
    int64_t kibibytes = 0;
    for (std::string key, rest; file >> key >> kibibytes && std::getline(file, rest);)
        if (key == "MemAvailable:")
            return kibibytes * 1024;
    return unlimitedMemory;
}

int64_t addressSpace()
{
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < unlimitedMemory)
        return static_cast<int64_t>(limit.rlim_cur);
    return unlimitedMemory;
}

} // namespace

int systemCpuLimit()
{
    return controlGroupCpus();
}

int64_t systemMemoryLimit()
{
    return std::min({freeMemory(), controlGroupMemory(), addressSpace()});
}

void lowerThreadPriority()
{
    // This leaves it a tenth of the weight of another. On Linux the process with no number is the calling thread.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
}

} // namespace nervure
