#pragma once

#include "ui/commands/commands.h"

namespace nervure::ui {

class ReviewWindow;

/// Opens a folder of results for review, and its images for correcting.
class ReviewCommands : public Commands {
    Q_OBJECT

public:
    ReviewCommands(Workspace& workspace, QWidget* window);

    void open(const Path& folder);
    /// If that folder is under review, it is read again.
    void reopen(const Path& folder);

    QAction* reviewFolder;
    QAction* resume;

private:
    void raise();
    void correct(size_t image);
    void show(size_t image, const ProjectImage& found);
    /// False if the user backs out.
    bool offerItsRecipe();

    ReviewWindow* m_reviewWindow;
};

} // namespace nervure::ui
