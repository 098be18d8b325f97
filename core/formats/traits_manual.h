#pragma once

#include <string>

namespace nervure {

/// Every trait's column as Markdown, in the user's language. In English it is the end of docs/traits.md.
std::string traitsManual();

} // namespace nervure
