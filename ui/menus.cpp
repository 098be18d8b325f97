#include "ui/menus.h"

#include "ui/panels/panels.h"
#include "ui/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace nervure::ui {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

constexpr QAction* separator = nullptr;

template <class Bar>
Bar* filled(Bar* bar, std::initializer_list<QAction*> actions)
{
    for (QAction* action : actions) {
        if (action)
            bar->addAction(action);
        else
            bar->addSeparator();
    }
    return bar;
}

QWidget* brushSizeBox(Workspace& workspace)
{
    auto* box = new QSpinBox;
    box->setRange(1, ViewOptions::widestBrushPx);
    box->setSuffix(Menus::tr(" px"));
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::ClickFocus);
    box->setAccessibleName(Menus::tr("Brush width"));
    box->setToolTip(tooltipOf(Menus::tr("The width of the brush, in the image's pixels. The keys [ and ] change it.")));
    keepFresh(box, workspace, [=, &workspace] {
        if (box->value() != workspace.view->brushPx())
            box->setValue(workspace.view->brushPx());
    });
    QObject::connect(box, &QSpinBox::valueChanged, box, [&workspace](int size) {
        workspace.view.change([=](ViewOptions& options) { options.brushPx() = size; });
    });
    return box;
}

} // namespace

void addMenus(QMainWindow& window, const Actions& actions)
{
    const auto& [project, images, labels, advice, results, ants, measure, review, view] = actions;
    const auto menu = [&](const QString& title, std::initializer_list<QAction*> items) {
        return filled(window.menuBar()->addMenu(title), items);
    };
    menu(Menus::tr("&File"),
         {project.newProject, project.openProject, project.sample, project.save, project.saveAs, separator,
          images.addImages, images.addFolder, images.relink, images.removeImages, separator, results.exportAll,
          results.exportSelected, results.runFolder, review.reviewFolder, review.resume, separator})
        ->addAction(Menus::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
    menu(Menus::tr("&Edit"), {view.undo, view.redo});
    menu(Menus::tr("&View"), {view.tool(ToolKind::Move), view.zoomIn, view.zoomOut, view.fit, view.actualSize,
                              separator, view.hideOverlays, separator, images.previous, images.next});
    QMenu* labelMenu =
        menu(Menus::tr("&Labels"),
             {view.tool(ToolKind::Vein), view.tool(ToolKind::NotVein), view.tool(ToolKind::Eraser), view.smallerBrush,
              view.largerBrush, labels.randomPixels, advice.whereNext, advice.showUncertainty, separator});
    filled(labelMenu->addMenu(Menus::tr("&Import")),
           {labels.importLabelFiles, labels.importLabelFolder, labels.importTracingFiles, labels.importTracingFolder});
    filled(labelMenu, {labels.exportLabels, labels.clearLabels});
    menu(Menus::tr("&Model"),
         {results.train, results.pause, results.stop, separator, results.loadModel, results.saveModel});
    menu(Menus::tr("&Ants"), {ants.play, ants.step, ants.restart, separator, ants.saveAnimation});
    menu(Menus::tr("&Help"), {})->addAction(Menus::tr("&About Nervure"), &window, [&window] {
        QMessageBox::about(
            &window, Menus::tr("About Nervure"),
            Menus::tr("Nervure %1 gets leaf venation out of images.\n\nIt is free software, under the GNU General "
                      "Public License, version 3 or later.")
                .arg(NERVURE_VERSION));
    });
}

void addTools(QMainWindow& window, Workspace& workspace, const Actions& actions)
{
    const ViewCommands& view = actions.view;
    QToolBar* bar = window.addToolBar(Menus::tr("Tools"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    filled(bar, {view.tool(ToolKind::Move), view.tool(ToolKind::Vein), view.tool(ToolKind::NotVein),
                 view.tool(ToolKind::Eraser)});
    bar->addWidget(new QLabel(' ' + Menus::tr("Brush") + ' '));
    bar->addWidget(brushSizeBox(workspace));
    filled(bar,
           {separator, view.undo, view.redo, separator, view.fit, view.hideOverlays, separator, actions.results.train});
}

} // namespace nervure::ui
