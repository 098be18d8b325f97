#pragma once

#include "ui/commands/actions.h"

class QMainWindow;

namespace nervure::ui {

void addMenus(QMainWindow& window, const Actions& actions);
void addTools(QMainWindow& window, Workspace& workspace, const Actions& actions);

} // namespace nervure::ui
