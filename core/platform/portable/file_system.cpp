#include "core/platform/file_system.h"

namespace nervure {

void flushFolder(const std::filesystem::path& /*folder*/) {}

} // namespace nervure
