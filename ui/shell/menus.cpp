#include "ui/shell/menus.h"

#include "ui/common/preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenuBar>

namespace nervure::ui {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

constexpr QAction* separator = nullptr;

QMenu* menuOf(QWidget* owner, const QString& title, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(title, owner);
    for (QAction* action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    return menu;
}

QMenu* recentMenu(QWidget* owner, ProjectCommands& project)
{
    auto* menu = new QMenu(Menus::tr("Open &recent"), owner);
    menu->setObjectName("recentMenu");
    const auto fill = [menu, &project] {
        menu->clear();
        for (const QString& path : recentProjects())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &project,
                            [&project, path] { project.openRecent(path); });
        menu->setDisabled(menu->isEmpty());
    };
    // Later, since the action that is being carried out may be one of the menu's own.
    QObject::connect(&project, &ProjectCommands::recentProjectsChanged, menu, fill, Qt::QueuedConnection);
    fill();
    return menu;
}

} // namespace

void addMenus(QMenuBar& bar, Actions& actions)
{
    auto& [project, images, labels, advice, model, exports, ants, measure, finish, review, view, window] = actions;
    const auto add = [&bar](const QString& title, const QList<QAction*>& items) {
        bar.addMenu(menuOf(&bar, title, items));
    };
    const auto inner = [&bar](const QString& title, const QList<QAction*>& items) {
        return menuOf(&bar, title, items)->menuAction();
    };
    const auto tool = [&actions](ToolKind kind) { return actions.view.tool(kind); };
    using enum ToolKind;
    add(Menus::tr("&File"),
        {project.newProject, project.openProject, recentMenu(&bar, project)->menuAction(), project.sample, project.save,
         project.saveAs, separator, images.addImages, images.addFolder, images.relink, images.removeImages, separator,
         exports.exportAll, exports.exportSelected, exports.runFolder, review.reviewFolder, review.resume, separator,
         window.quit});
    add(Menus::tr("&Edit"), {view.undo, view.redo});
    add(Menus::tr("&View"),
        view.steps + QList{separator, tool(Move), view.zoomIn, view.zoomOut, view.fit, view.actualSize, view.nextLeaf,
                           view.hideOverlays, separator, images.previous, images.next, separator,
                           inner(Menus::tr("&Theme"), window.themes), inner(Menus::tr("&Language"), window.languages),
                           window.fullScreen, window.resetLayout});
    add(Menus::tr("Leaf and &scale"), {tool(MarkLeaf),      tool(MarkBackground),
                                       images.shareStrokes, images.forgetStrokes,
                                       separator,           tool(DropLeaf),
                                       tool(AddLeaf),       tool(Split),
                                       tool(Join),          tool(Outline),
                                       tool(Exclude),       images.resetLeaves,
                                       images.renumber,     separator,
                                       images.readRulers,   tool(Ruler),
                                       images.typeScale,    images.confirmScale,
                                       images.useFileScale, images.clearScale,
                                       images.nextUnscaled});
    add(Menus::tr("&Labels"), {tool(Vein), tool(NotVein), tool(Eraser), view.smallerBrush, view.largerBrush,
                               labels.randomPixels, advice.whereNext, advice.showUncertainty, separator,
                               inner(Menus::tr("&Import"), {labels.importLabelFiles, labels.importLabelFolder,
                                                            labels.importTracingFiles, labels.importTracingFolder}),
                               labels.exportLabels, labels.clearLabels});
    add(Menus::tr("M&odel"),
        {model.train, model.pause, model.stop, separator, model.loadModel, model.saveModel, separator,
         inner(Menus::tr("&Ants"), {ants.play, ants.step, ants.restart, separator, ants.saveAnimation})});
    add(Menus::tr("&Measure"), {finish.done,
                                finish.allDone,
                                finish.reopen,
                                finish.reject,
                                finish.describe,
                                finish.keepAsCheck,
                                separator,
                                tool(CountSecondary),
                                tool(TraceVein),
                                tool(Pen),
                                tool(DeleteVein),
                                tool(VeinEraser),
                                tool(Lasso),
                                tool(SetOrder),
                                tool(MoveBase),
                                tool(MarkTip),
                                tool(MarkMidvein),
                                measure.removePicked,
                                measure.corrections->menuAction(),
                                measure.resetVeins,
                                separator,
                                tool(MeasuredRegion),
                                measure.regions->menuAction(),
                                measure.clearRegions});
    add(Menus::tr("&Help"), {window.manual, window.tutorial, window.keys, separator, window.about});
}

} // namespace nervure::ui
