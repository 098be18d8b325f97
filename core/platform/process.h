#pragma once

namespace nervure {

/// Call it first of all. It sets the number of threads, how memory is kept, and arithmetic that is the same on every
/// processor.
void prepareProcess();

} // namespace nervure
