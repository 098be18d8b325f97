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
    QAction* runFolder;
    QAction* reviewLast;

Q_SIGNALS:
    void exported(const QString& summary, const QString& folder);
    void reviewAskedFor(const Path& folder);

private:
    void readModelFile();
    void writeModelFile();
    void exportImages(const std::vector<int64_t>& ids);
    void runOnFolder();
    /// `tasks` is called in the background.
    void startBatch(const std::function<std::vector<ImageTask>(const JobContext&)>& tasks, const Recipe& recipe);
    bool mayReplace(const Losses& losses);
    /// Empty if the user backs out.
    std::optional<Recipe> confirmedRecipe();
    ImageList withConfirmedScales(const std::vector<int64_t>& ids);
    void finishExport(const BatchOutcome& outcome, const Path& folder);

    Path m_lastFolder;
};

} // namespace nervure::ui
