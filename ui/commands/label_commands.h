#pragma once

#include "core/batch/label_files.h"
#include "ui/commands/commands.h"

namespace nervure::ui {

/// Labels that come from somewhere other than the brush, and labels on their way out.
class LabelCommands : public Commands {
    Q_OBJECT
public:
    LabelCommands(Workspace& workspace, QWidget* window);

    QAction* randomPixels;
    QAction* importLabelFiles;
    QAction* importLabelFolder;
    QAction* importTracingFiles;
    QAction* importTracingFolder;
    QAction* exportLabels;
    QAction* clearLabels;

private:
    struct Import {
        ImageRef image;
        LabelFiles files;
        std::vector<cv::Point> drawnRegion;
    };

    void importFiles(LabelKind kind);
    void importFolder(LabelKind kind);
    std::vector<Import> matched(LabelKind kind, const std::vector<Path>& files, const Path& folder);
    void askWhatWasTraced(std::vector<Import> imports);
    void read(const std::vector<Import>& imports);
    void merge(const std::map<std::string, LabelMap>& byPixelHash);
    void exportAll();

    std::optional<Import> m_awaitingRegion;
};

} // namespace nervure::ui
