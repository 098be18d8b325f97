#pragma once

#include <CLI/CLI.hpp>

// CLI11 has no translations, so what it would say is said here in the user's language.
namespace nervure::cli {

CLI::Validator wholeNumberIn(int least, int most);
CLI::Validator existingFolder();

/// For the help and the errors. The commands must have been added. `lastArgument` is the one that may lack its value.
void localiseParser(CLI::App& app, const std::string& lastArgument);

} // namespace nervure::cli
