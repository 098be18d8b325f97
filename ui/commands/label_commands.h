#pragma once

#include "ui/commands/commands.h"
#include "ui/document/label_import.h"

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
    void importFiles(LabelKind kind);
    void importFolder(LabelKind kind);
    std::vector<LabelImport> matched(LabelKind kind, const std::vector<Path>& files, const Path& folder);
    void askWhatWasTraced(std::vector<LabelImport> imports);
    void read(const std::vector<LabelImport>& imports);
    void merge(const std::vector<LabelImport>& imports);
    void exportAll();

    std::optional<LabelImport> m_awaitingRegion;
};

} // namespace nervure::ui
