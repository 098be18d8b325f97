#include "core/platform/resources.h"

#include "core/base/error.h"
#include "core/platform/huge_pages.h"
#include "core/platform/threads.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cstdlib>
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

struct ControlGroup {
    std::filesystem::path folder;
    bool unified; ///< Version 2.
};

/// A limit may be on any group above the process's own.
std::vector<ControlGroup> controlGroupsFor(const std::string& controller, const std::filesystem::path& root)
{
    std::vector<ControlGroup> found;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool unified = line.starts_with("0::");
        const size_t path = line.find('/');
        std::string controllers = line.substr(0, path);
        std::ranges::replace(controllers, ':', ',');
        if (path == std::string::npos || (!unified && controllers.find(',' + controller + ',') == std::string::npos))
            continue;
        std::filesystem::path folder = root / "sys/fs/cgroup" / (unified ? "" : controller);
        for (const auto& part : std::filesystem::path(line.substr(path)))
            found.push_back({folder /= part.relative_path(), unified});
    }
    return found;
}

int64_t controlGroupMemory()
{
    int64_t least = unlimited;
    for (const auto& [folder, unified] : controlGroupsFor("memory", "/"))
        if (int64_t limit = 0; std::ifstream(folder / (unified ? "memory.max" : "memory.limit_in_bytes")) >> limit)
            least = std::min(least, limit);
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

void prepareProcess()
{
    preferHugePages();
    // OpenCV would choose filters with fused multiply-adds where there are any, and those round differently.
    cv::setUseOptimized(false);
    setThreadCount(usableCpus());
}

int controlGroupCpus(const std::filesystem::path& root)
{
    int64_t least = std::numeric_limits<int>::max();
    for (const auto& [folder, unified] : controlGroupsFor("cpu", root)) {
        int64_t quota = 0;
        int64_t period = 0;
        if (unified) {
            std::ifstream(folder / "cpu.max") >> quota >> period;
        } else {
            std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
            std::ifstream(folder / "cpu.cfs_period_us") >> period;
        }
        if (quota > 0 && period > 0)
            least = std::min(least, 1 + (quota - 1) / period);
    }
    return static_cast<int>(least);
}

int usableCpus()
{
    const int cpus = std::min(cv::getNumberOfCPUs(), controlGroupCpus());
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
