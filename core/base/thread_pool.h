#pragma once

#include <cstddef>
#include <functional>

namespace nervure {

/// Runs `task` for 0 to count - 1 in the calling thread's arena, and throws the first exception again.
/// It has a file to itself so that ThreadSanitizer's build can link another.
void runTasks(size_t count, const std::function<void(size_t)>& task);

} // namespace nervure
