#pragma once

#include "ui/commands/ant_commands.h"
#include "ui/commands/image_commands.h"
#include "ui/commands/label_commands.h"
#include "ui/commands/project_commands.h"
#include "ui/commands/result_commands.h"
#include "ui/commands/view_commands.h"

namespace nervure::ui {

/// Every action of one window.
struct Actions {
    Actions(Workspace& workspace, QWidget* window, Canvas& canvas)
        : project(workspace, window), images(workspace, window), labels(workspace, window), results(workspace, window),
          ants(workspace, window), view(workspace, window, canvas)
    {
    }

    std::array<const Commands*, 6> groups() const { return {&project, &images, &labels, &results, &ants, &view}; }

    ProjectCommands project;
    ImageCommands images;
    LabelCommands labels;
    ResultCommands results;
    AntCommands ants;
    ViewCommands view;
};

} // namespace nervure::ui
