#pragma once

#include "ui/commands/actions.h"

class QMenuBar;

namespace nervure::ui {

void addMenus(QMenuBar& bar, Actions& actions);

} // namespace nervure::ui
