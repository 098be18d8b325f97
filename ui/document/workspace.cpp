#include "ui/document/workspace.h"

namespace nervure::ui {

void keepFresh(QObject* panel, Workspace& workspace, Changes shown, const std::function<void()>& refresh)
{
    // One copy, so that a refresher which remembers what it showed has one memory.
    const auto call = [shared = std::make_shared<std::function<void()>>(refresh)] { (*shared)(); };
    onChange(workspace.document, shown, panel, call);
    onChange(workspace.image, shown, panel, call);
    onChange(workspace.traits, shown, panel, call);
    onChange(workspace.view, shown, panel, call);
    onChange(workspace.trainer, shown, panel, call);
    call();
}

} // namespace nervure::ui
