#pragma once

#include "core/base/message.h"

// All that the command line says goes through these, apart from commands, option names, keys and examples.

namespace nervure::cli {

/// In the user's language, as UTF-8.
std::string localised(const Message& message);
/// `pattern` was marked with NERVURE_TR.
std::string localised(const char* pattern, std::vector<std::string> args = {});

/// The message, led by the image's name unless it gives that already.
std::string aboutImage(const std::string& name, const Message& message);

/// Each on a line of the error stream.
void warn(const std::vector<Message>& messages);

} // namespace nervure::cli
