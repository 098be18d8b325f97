#pragma once

#include "ui/document/ant_show.h"
#include "ui/document/comparison.h"
#include "ui/document/review.h"
#include "ui/document/steadiness.h"
#include "ui/document/survey.h"
#include "ui/document/thumbnails.h"
#include "ui/document/trainer.h"
#include "ui/document/view_state.h"

namespace nervure::ui {

/// What the parts of one window share. They talk through it, never to each other.
struct Workspace {
    explicit Workspace(const Path& folder) : dataFolder(folder), document(folder / "unsaved") {}

    /// Those that a held slider is trying, or else the document's.
    const Settings& liveSettings() const { return view->trial ? *view->trial : document.settings(); }

    /// The only one, or the one that was last zoomed to, clicked or corrected. Null if there is none.
    const Leaf* leafInHand() const;
    void focusOn(const Leaf& leaf);
    /// Null unless a leaf is in hand, and something has been said of it.
    const LeafNote* noteInHand() const;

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
    Steadiness steadiness{document, image, trainer, view, jobs};
    Thumbnails thumbnails{document, image, jobs};
    Review review{document, jobs};
};

/// The first listed image after the current one that is wanted, going round. Null if there is none.
ImageRef nextImage(const Workspace& workspace, const std::function<bool(const ProjectImage&)>& wanted);

/// Calls `refresh` now, and after any change to what it shows.
void keepFresh(QObject* panel, Workspace& workspace, Changes shown, const std::function<void()>& refresh);

} // namespace nervure::ui
