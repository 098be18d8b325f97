#pragma once

#include "ui/commands/actions.h"

namespace nervure::ui {

/// The steps of the job as tabs, and the plots and tables that belong under the canvas while veins are found or
/// measured.
struct Steps {
    Steps(Workspace& workspace, const Actions& actions);

    QWidget* tabs;
    QWidget* details;
};

} // namespace nervure::ui
