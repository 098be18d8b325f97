#include "ui/document/workspace.h"

namespace nervure::ui {

const Leaf* Workspace::leafInHand() const
{
    const auto& shown = image.leaves();
    return shown && shown->map.leaves.size() == 1 ? &shown->map.leaves.front() : image.leafOf(view->focusedLeaf);
}

void Workspace::focusOn(const Leaf& leaf)
{
    view.change(
        [&](ViewOptions& options) { options.focusedLeaf = LeafId{document.currentImage()->pixelHash, leaf.inside}; });
}

const LeafNote* Workspace::noteInHand() const
{
    const Leaf* leaf = leafInHand();
    return leaf && document.currentImage() ? document.currentImage()->edits.noteOn(*leaf) : nullptr;
}

ImageRef nextImage(const Workspace& workspace, const std::function<bool(const ProjectImage&)>& wanted)
{
    const ImageList& images = workspace.document.project().images;
    const auto current =
        static_cast<size_t>(std::ranges::find(images, workspace.document.currentImage()) - images.begin());
    for (size_t offset = 1; offset < images.size(); ++offset)
        if (const ImageRef& image = images[(current + offset) % images.size()];
            !workspace.view->unlistedImages.contains(image->id) && wanted(*image))
            return image;
    return nullptr;
}

void keepFresh(QObject* panel, Workspace& workspace, Changes shown, const std::function<void()>& refresh)
{
    // One copy, so that a refresher which remembers what it showed has one memory.
    const auto call = [shared = std::make_shared<std::function<void()>>(refresh)] { (*shared)(); };
    onChange(workspace.document, shown, panel, call);
    onChange(workspace.image, shown, panel, call);
    onChange(workspace.traits, shown, panel, call);
    onChange(workspace.view, shown, panel, call);
    onChange(workspace.trainer, shown, panel, call);
    onChange(workspace.steadiness, shown, panel, call);
    call();
}

} // namespace nervure::ui
