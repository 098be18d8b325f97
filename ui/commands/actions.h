#pragma once

#include "ui/commands/advice_commands.h"
#include "ui/commands/ant_commands.h"
#include "ui/commands/export_commands.h"
#include "ui/commands/finish_commands.h"
#include "ui/commands/image_commands.h"
#include "ui/commands/label_commands.h"
#include "ui/commands/measure_commands.h"
#include "ui/commands/model_commands.h"
#include "ui/commands/project_commands.h"
#include "ui/commands/review_commands.h"
#include "ui/commands/view_commands.h"
#include "ui/commands/window_commands.h"

namespace nervure::ui {

/// Every action of one window.
struct Actions {
    Actions(Workspace& workspace, QWidget* owner, Canvas& canvas)
        : project(workspace, owner), images(workspace, owner), labels(workspace, owner), advice(workspace, owner),
          model(workspace, owner), exports(workspace, owner), ants(workspace, owner), measure(workspace, owner),
          finish(workspace, owner, canvas), review(workspace, owner), view(workspace, owner, canvas),
          window(workspace, owner)
    {
        QObject::connect(&exports, &ExportCommands::exported, &review,
                         [this](const QString&, const QString& folder) { review.reopen(toPath(folder)); });
        QObject::connect(&exports, &ExportCommands::reviewAskedFor, &review, &ReviewCommands::open);
        QObject::connect(&exports, &ExportCommands::trainingAskedFor, model.train, &QAction::trigger);
    }

    std::array<const Commands*, 12> groups() const
    {
        return {&project, &images,  &labels, &advice, &model, &exports,
                &ants,    &measure, &finish, &review, &view,  &window};
    }

    ProjectCommands project;
    ImageCommands images;
    LabelCommands labels;
    AdviceCommands advice;
    ModelCommands model;
    ExportCommands exports;
    AntCommands ants;
    MeasureCommands measure;
    FinishCommands finish;
    ReviewCommands review;
    ViewCommands view;
    WindowCommands window;
};

} // namespace nervure::ui
