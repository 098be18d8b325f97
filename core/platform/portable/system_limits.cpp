#include "core/platform/system_limits.h"

namespace nervure {

int systemCpuLimit()
{
    return unlimitedCpus;
}

int64_t systemMemoryLimit()
{
    return unlimitedMemory;
}

void lowerThreadPriority() {}

} // namespace nervure
