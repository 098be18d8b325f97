#pragma once

#include "ui/commands/actions.h"

namespace nervure::ui {

/// What the window shows while it has no images: the ways to begin.
QWidget* makeWelcome(Actions& actions);

} // namespace nervure::ui
