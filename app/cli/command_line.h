#pragma once

#include "app/cli/options.h"

namespace nervure::cli {

/// Carries out the command that the arguments name, or prints the help or what is wrong with them.
ExitStatus runCommandLine(int argc, char** argv);

} // namespace nervure::cli
