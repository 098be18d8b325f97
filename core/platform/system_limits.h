#pragma once

#include <cstdint>
#include <limits>

// What the operating system allows this process.
namespace nervure {

constexpr int unlimitedCpus = std::numeric_limits<int>::max();
constexpr int64_t unlimitedMemory = std::numeric_limits<int64_t>::max();
constexpr int64_t mebibyte = 1 << 20;

/// A quota that OpenCV's count of the cores misses.
int systemCpuLimit();
/// In bytes, and free at this moment.
int64_t systemMemoryLimit();

/// Has the calling thread give way to the others, for good, where the system can.
void lowerThreadPriority();

} // namespace nervure
