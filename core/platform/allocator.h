#pragma once

#include <cstddef>

namespace nervure {

/// Has large images kept in huge pages where the system offers them, which makes filling them and jumping about
/// in them much quicker, and has freed planes kept for use again.
/// Call it once, before any other thread starts.
void preferHugePages();

/// After a step on a large image, so that what it has freed does not add to the next one's peak.
void returnFreedMemory(size_t imagePixels);

} // namespace nervure
