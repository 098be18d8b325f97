#include "core/platform/file_system.h"

#include <fcntl.h>
#include <unistd.h>

namespace nervure {

void flushFolder(const std::filesystem::path& folder)
{
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

} // namespace nervure
