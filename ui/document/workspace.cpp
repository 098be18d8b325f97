#include "ui/document/workspace.h"

namespace nervure::ui {

void keepFresh(QObject* panel, Workspace& workspace, const std::function<void()>& refresh)
{
    // One copy, so that a refresher which remembers what it showed has one memory.
    const auto call = [shared = std::make_shared<std::function<void()>>(refresh)] { (*shared)(); };
    QObject::connect(&workspace.document, &Document::changed, panel, call);
    QObject::connect(&workspace.image, &CurrentImage::changed, panel, call);
    QObject::connect(&workspace.traits, &CurrentTraits::changed, panel, call);
    QObject::connect(&workspace.view, &ViewState::changed, panel, call);
    QObject::connect(&workspace.trainer, &Trainer::changed, panel, call);
    call();
}

} // namespace nervure::ui
