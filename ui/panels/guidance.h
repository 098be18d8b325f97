#pragma once

#include "ui/document/workspace.h"

namespace nervure::ui {

/// What to do now, in the current step and with the project as it stands.
QString guidanceFor(const Workspace& workspace);

} // namespace nervure::ui
