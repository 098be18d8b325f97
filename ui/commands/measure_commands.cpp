#include "ui/commands/measure_commands.h"

#include <QMenu>

namespace nervure::ui {
namespace {

QString nameOf(const VeinEdit& edit, size_t number)
{
    const QStringList kinds{
        MeasureCommands::tr("%1. A traced vein"),     MeasureCommands::tr("%1. A deleted vein"),
        MeasureCommands::tr("%1. A changed order"),   MeasureCommands::tr("%1. The moved base"),
        MeasureCommands::tr("%1. The marked tip"),    MeasureCommands::tr("%1. The marked midvein"),
        MeasureCommands::tr("%1. An intersecondary"), MeasureCommands::tr("%1. An erased stroke"),
        MeasureCommands::tr("%1. A lasso"),           MeasureCommands::tr("%1. An added secondary")};
    return kinds.at(static_cast<int>(edit.kind)).arg(number);
}

QString nameOf(const Polygon& /*region*/, size_t number)
{
    return MeasureCommands::tr("Region %1").arg(number);
}

} // namespace

MeasureCommands::MeasureCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    Document& document = workspace.document;
    const auto clearing = [&](const ActionInfo& info, auto list) {
        return addAction(
            info,
            [&document, list, text = info.text] {
                document.editCurrentImage(text, [=](ProjectImage& image) { (image.edits.*list).clear(); });
            },
            [&document, list] {
                const ImageRef image = document.currentImage();
                return image && !(image->edits.*list).empty() && !image->edits.isFinished();
            });
    };
    resetVeins = clearing(
        {"resetVeins", tr("Remove corrections"), tr("Go back to the veins as Nervure found them in this image")},
        &ImageEdits::veins);
    clearRegions = clearing({"clearRegions", tr("Remove regions"), tr("Remove all the regions from this image")},
                            &ImageEdits::regions);

    removePicked = addAction(
        {"removePicked", tr("Remove this correction"),
         tr("Take back the correction whose number you clicked on the picture"), Qt::Key_Delete},
        [&] {
            document.editCurrentImage(tr("Remove one correction"), [&](ProjectImage& image) {
                std::erase(image.edits.veins, workspace.view->pickedCorrection);
            });
        },
        [&] {
            return workspace.view->step == Step::Measure && document.currentImage() &&
                   std::ranges::count(document.currentImage()->edits.veins, workspace.view->pickedCorrection,
                                      [](const VeinEdit& edit) { return std::optional(edit); }) > 0;
        });
    // Undo is for the whole project, so it cannot take back an old correction alone.
    const auto singly = [&](const char* name, const QString& title, const QAction* all, auto list) {
        auto* menu = new QMenu(title, window);
        menu->setObjectName(name);
        menu->setEnabled(false);
        connect(all, &QAction::enabledChanged, menu, &QWidget::setEnabled);
        connect(menu, &QMenu::aboutToShow, menu, [=, &document] {
            menu->clear();
            const ImageRef image = document.currentImage();
            for (size_t index = 0; image && index < (image->edits.*list).size(); ++index)
                menu->addAction(nameOf((image->edits.*list)[index], index + 1), menu, [=, &document] {
                    document.editCurrentImage(title, [=](ProjectImage& edited) {
                        (edited.edits.*list).erase((edited.edits.*list).begin() + static_cast<ptrdiff_t>(index));
                    });
                });
        });
        return menu;
    };
    corrections = singly("corrections", tr("Remove one correction"), resetVeins, &ImageEdits::veins);
    regions = singly("regions", tr("Remove one region"), clearRegions, &ImageEdits::regions);
}

} // namespace nervure::ui
