#include "core/platform/terminal.h"

#include <unistd.h>

namespace nervure {

bool errorStreamIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace nervure
