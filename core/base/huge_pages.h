#pragma once

namespace nervure {

/// Has large images kept in huge pages where the system offers them, which makes filling them and jumping about
/// in them much quicker, and has freed planes kept for use again.
/// Call it once, before any other thread starts.
void preferHugePages();

} // namespace nervure
