#pragma once

#include <cstdint>
#include <string>

// What this process may use: the least that the machine, its container and a Slurm job allow.
namespace nervure {

int usableCpus();
/// In bytes, and free at this moment.
int64_t usableMemory();

/// Throws an Error that gives both amounts if the first is the greater.
void requireMemory(const std::string& imageName, int64_t needed, int64_t usable);

} // namespace nervure
