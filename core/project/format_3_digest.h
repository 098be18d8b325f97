#pragma once

#include "core/project/project.h"

namespace nervure {

/// What projects up to format 3 hold beside their model, if it was trained on the project as it is.
uint64_t format3DigestOf(const Project& project);

} // namespace nervure
