#pragma once

#include <cstdint>
#include <filesystem>

namespace nervure {

/// The quota of this process's control groups, rounded up. `root` is where /proc and /sys are.
int controlGroupCpus(const std::filesystem::path& root = "/");
/// Their limit, in bytes.
int64_t controlGroupMemory();

} // namespace nervure
