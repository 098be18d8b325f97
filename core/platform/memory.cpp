#include "core/platform/memory.h"

#include "core/base/error.h"
#include "core/platform/slurm.h"
#include "core/platform/system_limits.h"

#include <algorithm>

namespace nervure {

int64_t usableMemory()
{
    return std::min(systemMemoryLimit(), slurmMemoryLimit());
}

void requireMemory(const std::string& imageName, int64_t needed, int64_t usable)
{
    if (needed > usable)
        throw Error(
            NERVURE_TR(
                "%1 needs about %2 MB of memory, and only %3 MB can be used. Free or ask for more, or crop the image."),
            {imageName, std::to_string(needed / mebibyte + 1), std::to_string(usable / mebibyte)});
}

} // namespace nervure
