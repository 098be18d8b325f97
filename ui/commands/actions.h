#pragma once

#include "ui/commands/advice_commands.h"
#include "ui/commands/ant_commands.h"
#include "ui/commands/image_commands.h"
#include "ui/commands/label_commands.h"
#include "ui/commands/measure_commands.h"
#include "ui/commands/project_commands.h"
#include "ui/commands/result_commands.h"
#include "ui/commands/review_commands.h"
#include "ui/commands/view_commands.h"

namespace nervure::ui {

/// Every action of one window.
struct Actions {
    Actions(Workspace& workspace, QWidget* window, Canvas& canvas)
        : project(workspace, window), images(workspace, window), labels(workspace, window), advice(workspace, window),
          results(workspace, window), ants(workspace, window), measure(workspace, window), review(workspace, window),
          view(workspace, window, canvas)
    {
        QObject::connect(&results, &ResultCommands::exported, &review,
                         [this](const QString&, const QString& folder) { review.reopen(toPath(folder)); });
        QObject::connect(&results, &ResultCommands::reviewAskedFor, &review, &ReviewCommands::open);
    }

    std::array<const Commands*, 9> groups() const
    {
        return {&project, &images, &labels, &advice, &results, &ants, &measure, &review, &view};
    }

    ProjectCommands project;
    ImageCommands images;
    LabelCommands labels;
    AdviceCommands advice;
    ResultCommands results;
    AntCommands ants;
    MeasureCommands measure;
    ReviewCommands review;
    ViewCommands view;
};

} // namespace nervure::ui
