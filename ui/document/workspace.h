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

    /// 0 if no leaf on show has been zoomed to.
    int focusedLeafNumber() const
    {
        const Leaf* leaf = image.leafOf(view->focusedLeaf);
        return leaf ? leaf->number : 0;
    }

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

/// Calls `refresh` now, and after any change to what it shows.
void keepFresh(QObject* panel, Workspace& workspace, Changes shown, const std::function<void()>& refresh);

} // namespace nervure::ui
