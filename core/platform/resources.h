#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

// What this process may use: the least that the machine, its container and a Slurm job allow.
namespace nervure {

/// Call it first of all. It sets the number of threads, how memory is kept, and arithmetic that is the same on every
/// processor.
void prepareProcess();

int usableCpus();
/// The quota of this process's control groups, rounded up. `root` is where /proc and /sys are.
int controlGroupCpus(const std::filesystem::path& root = "/");
/// In bytes, and free at this moment.
int64_t usableMemory();

/// Throws an Error that gives both amounts if the first is the greater.
void requireMemory(const std::string& imageName, int64_t needed, int64_t usable);

} // namespace nervure
