#pragma once

#include "core/batch/extraction.h"
#include "ui/commands/commands.h"

namespace nervure::ui {

/// Training, and the models and results that come of it.
class ResultCommands : public Commands {
    Q_OBJECT
public:
    ResultCommands(Workspace& workspace, QWidget* window);

    QAction* train;
    QAction* pause;
    QAction* stop;
    QAction* loadModel;
    QAction* saveModel;
    QAction* exportAll;
    QAction* exportSelected;

Q_SIGNALS:
    void exported(const QString& summary, const QString& folder);

private:
    void readModelFile();
    void writeModelFile();
    void exportImages(const std::vector<int64_t>& ids);
    /// Empty if the user backs out.
    std::optional<Recipe> confirmedRecipe();
    ImageList withConfirmedScales(const std::vector<int64_t>& ids);
    void finishExport(const std::vector<ImageResult>& results, const Path& folder);
};

} // namespace nervure::ui
