#include "core/platform/allocator.h"

namespace nervure {

void preferHugePages() {}

void returnFreedMemory(size_t /*imagePixels*/) {}

} // namespace nervure
