#pragma once

#include <string>
#include <vector>

namespace nervure {

/// The user's own columns, such as species or treatment, each with its value for one image or leaf.
using Specimen = std::vector<std::pair<std::string, std::string>>;

/// The one of those that holds a leaf's own name.
inline constexpr const char* leafNameColumn = "leaf_name";

} // namespace nervure
