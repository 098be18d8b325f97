#pragma once

#include "ui/document/current_image.h"
#include "ui/document/trainer.h"
#include "ui/document/view_state.h"

namespace nervure::ui {

/// What the parts of one window share. They talk through it, never to each other.
struct Workspace {
    explicit Workspace(const Path& folder) : dataFolder(folder), document(folder / "unsaved") {}

    Path dataFolder;
    JobBoard jobs;
    Document document;
    ViewState view;
    CurrentImage image{document, jobs};
    Trainer trainer{document, jobs};
};

} // namespace nervure::ui
