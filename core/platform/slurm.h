#pragma once

#include <cstdint>

// What a Slurm job has been granted. Outside one there is no limit.
namespace nervure {

int slurmCpuLimit();
/// In bytes.
int64_t slurmMemoryLimit();

} // namespace nervure
