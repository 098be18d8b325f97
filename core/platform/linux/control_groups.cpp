#include "core/platform/linux/control_groups.h"

#include "core/platform/system_limits.h"

#include <algorithm>
#include <fstream>
#include <vector>

namespace nervure {
namespace {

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

} // namespace

int controlGroupCpus(const std::filesystem::path& root)
{
    int64_t least = unlimitedCpus;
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

int64_t controlGroupMemory()
{
    int64_t least = unlimitedMemory;
    for (const auto& [folder, unified] : controlGroupsFor("memory", "/"))
        if (int64_t limit = 0; std::ifstream(folder / (unified ? "memory.max" : "memory.limit_in_bytes")) >> limit)
            least = std::min(least, limit);
    return least;
}

} // namespace nervure
