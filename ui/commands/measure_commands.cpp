#include "ui/commands/measure_commands.h"

namespace nervure::ui {

MeasureCommands::MeasureCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    Document& document = workspace.document;
    const auto clearing = [&](const ActionInfo& info, auto list) {
        return addAction(
            info,
            [&document, list, text = info.text] {
                document.editCurrentImage(text, [=](ProjectImage& image) { (image.edits.*list).clear(); });
            },
            [&document, list] { return document.currentImage() && !(document.currentImage()->edits.*list).empty(); });
    };
    resetVeins = clearing(
        {"resetVeins", tr("Remove corrections"), tr("Go back to the veins as Nervure found them in this image")},
        &ImageEdits::veins);
    clearRegions = clearing({"clearRegions", tr("Remove regions"), tr("Remove all the regions from this image")},
                            &ImageEdits::regions);
}

} // namespace nervure::ui
