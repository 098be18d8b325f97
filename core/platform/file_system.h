#pragma once

#include <filesystem>

namespace nervure {

/// Makes the latest changes to a folder's list of files survive a power cut, where the system can.
void flushFolder(const std::filesystem::path& folder);

} // namespace nervure
