#pragma once

#include <cstdint>
#include <string>

namespace nervure {

/// In bytes: the least of what is free at this moment, and what the container and a Slurm job allow.
int64_t usableMemory();

/// Throws an Error that gives both amounts if the first is the greater.
void requireMemory(const std::string& imageName, int64_t needed, int64_t usable);

} // namespace nervure
