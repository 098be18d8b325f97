#include "core/platform/terminal.h"

namespace nervure {

bool errorStreamIsTerminal()
{
    return false;
}

} // namespace nervure
