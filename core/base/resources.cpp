#include "core/base/resources.h"

#include "core/base/error.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace nervure {
namespace {

constexpr int64_t unlimited = std::numeric_limits<int64_t>::max();
constexpr int64_t mebibyte = 1 << 20;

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

int64_t slurmMemory()
{
    const int64_t perNode = numberInEnvironment("SLURM_MEM_PER_NODE");
    const int64_t granted =
        perNode > 0 ? perNode : numberInEnvironment("SLURM_MEM_PER_CPU") * std::clamp<int64_t>(slurmCpus(), 1, 4096);
    return granted > 0 ? granted * mebibyte : unlimited;
}

int64_t freeMemory()
{
    std::ifstream file("/proc/meminfo");
    int64_t kibibytes = 0;
    for (std::string key, rest; file >> key >> kibibytes && std::getline(file, rest);)
        if (key == "MemAvailable:")
            return kibibytes * 1024;
    return unlimited;
}

/// A limit may be on any group above the process's own.
int64_t controlGroupMemory()
{
    int64_t least = unlimited;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool unified = line.starts_with("0::");
        if (!unified && line.find(":memory:") == std::string::npos)
            continue;
        std::filesystem::path folder = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        for (const auto& part : std::filesystem::path(line.substr(line.find('/')))) {
            folder /= part.relative_path();
            if (int64_t limit = 0; std::ifstream(folder / (unified ? "memory.max" : "memory.limit_in_bytes")) >> limit)
                least = std::min(least, limit);
        }
    }
    return least;
}

int64_t addressSpace()
{
#ifdef __linux__
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < unlimited)
        return static_cast<int64_t>(limit.rlim_cur);
#endif
    return unlimited;
}

} // namespace

int usableCpus()
{
    const int cpus = cv::getNumberOfCPUs();
    return slurmCpus() > 0 ? static_cast<int>(std::min<int64_t>(cpus, slurmCpus())) : cpus;
}

int64_t usableMemory()
{
    return std::min({freeMemory(), controlGroupMemory(), addressSpace(), slurmMemory()});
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
