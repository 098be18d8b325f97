#pragma once

#include "ui/document/ant_show.h"
#include "ui/document/comparison.h"
#include "ui/document/review.h"
#include "ui/document/survey.h"
#include "ui/document/trainer.h"
#include "ui/document/view_state.h"

namespace nervure::ui {

/// What the parts of one window share. They talk through it, never to each other.
struct Workspace {
    explicit Workspace(const Path& folder) : dataFolder(folder), document(folder / "unsaved") {}

    /// Those that a held slider is trying, or else the document's.
    const Settings& liveSettings() const { return view->trial ? *view->trial : document.settings(); }

    Path dataFolder;
    JobBoard jobs;
    Document document;
    ViewState view;
    CurrentImage image{document, jobs};
    Trainer trainer{document, image, jobs};
    AntShow ants{document, image, view, jobs};
    Comparison comparison{document, image, view, jobs};
    CurrentTraits traits{document, image, view, jobs};
    Survey survey{document, traits, jobs};
    Review review{document, jobs};
};

/// Calls `refresh` now, and whenever the document, the current image, its traits, the view or the training changes.
void keepFresh(QObject* panel, Workspace& workspace, const std::function<void()>& refresh);

} // namespace nervure::ui
