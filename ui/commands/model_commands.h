#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

/// Training, and the model's file.
class ModelCommands : public Commands {
    Q_OBJECT
public:
    ModelCommands(Workspace& workspace, QWidget* window);

    QAction* train;
    QAction* pause;
    QAction* stop;
    QAction* loadModel;
    QAction* saveModel;

private:
    void readModelFile();
    void writeModelFile();
};

} // namespace nervure::ui
