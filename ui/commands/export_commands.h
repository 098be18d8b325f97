#pragma once

#include "core/run/extraction.h"
#include "ui/commands/commands.h"

namespace nervure::ui {

/// Writes the results of the project's images, or of a folder's.
class ExportCommands : public Commands {
    Q_OBJECT
public:
    ExportCommands(Workspace& workspace, QWidget* window);

    QAction* exportAll;
    QAction* exportSelected;
    QAction* runFolder;
    QAction* reviewLast;

Q_SIGNALS:
    void exported(const QString& summary, const QString& folder);
    void trainingAskedFor();
    void reviewAskedFor(const Path& folder);

private:
    /// It is called in the background.
    using TaskSource = std::function<std::vector<ImageTask>(const JobContext&)>;

    void exportImages(const std::vector<int64_t>& ids);
    void runOnFolder();
    void startBatch(const TaskSource& tasks, const Recipe& recipe);
    void exportTo(const Path& folder, const TaskSource& tasks, const Recipe& recipe);
    struct Replacing {
        std::optional<OtherResults> others; ///< Empty to leave the folder alone.
        bool beside = false;
    };
    Replacing askToReplace(const Path& folder, const Losses& losses);
    /// Empty if the user backs out.
    std::optional<Recipe> confirmedRecipe(bool ofProject);
    ImageList withConfirmedScales(const std::vector<int64_t>& ids);
    void finishExport(const BatchOutcome& outcome, const Path& folder);

    Path m_lastFolder;
};

} // namespace nervure::ui
