#pragma once

namespace nervure {

/// The least that the machine, its container and a Slurm job allow.
int usableCpus();

} // namespace nervure
