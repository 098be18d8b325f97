#include "ui/shell/main_window.h"

#include "ui/canvas/canvas.h"
#include "ui/common/preferences.h"
#include "ui/panels/panels.h"
#include "ui/shell/menus.h"
#include "ui/shell/welcome.h"
#include "ui/shell/work_area.h"
#include "ui/widgets/activity_bar.h"
#include "ui/widgets/controls.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

namespace nervure::ui {
namespace {

std::vector<Path> filesIn(const QMimeData& dropped)
{
    std::vector<Path> paths;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    return paths;
}

} // namespace

MainWindow::MainWindow(const Path& dataFolder)
    : m_workspace(dataFolder), m_canvas(new Canvas), m_actions(m_workspace, this, *m_canvas)
{
    setObjectName("mainWindow");
    setAcceptDrops(true);
    addMenus(*menuBar(), m_actions);
    QWidget* welcome = makeWelcome(m_actions);
    auto* work = new WorkArea(m_workspace, m_actions, m_canvas);
    auto* pages = new QStackedWidget;
    pages->addWidget(work);
    pages->addWidget(welcome);
    setCentralWidget(stacked({makeSaveWarning(m_workspace, m_actions), pages}));
    statusBar()->addPermanentWidget(new ActivityBar(m_workspace.jobs));
    for (const Commands* group : m_actions.groups())
        connect(group, &Commands::reported, this,
                [this](const QString& text) { statusBar()->showMessage(text, 15000); });
    keepFresh(this, m_workspace, Change::CurrentImage, [=, this] {
        if (QWidget* page = m_workspace.document.currentImage() ? work : welcome; page != pages->currentWidget()) {
            pages->setCurrentWidget(page);
            (page == work ? m_canvas : welcome)->setFocus();
        }
    });
    onChange(m_workspace.document, Change::File | Change::CurrentImage, this, [this] { refreshTitle(); });
    connect(&m_actions.window, &WindowCommands::layoutResetAskedFor, work, &WorkArea::resetSizes);
    refreshTitle();
    // With room for the frame.
    resize(QSize(1340, 720).boundedTo(screen()->availableSize() - QSize(10, 36)));
    restoreLayout(*this);
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workspace, so they must go before it does.
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::openPaths(const std::vector<Path>& paths)
{
    if (paths.size() == 1 && paths.front().extension() == projectExtension)
        m_actions.project.open(paths.front());
    else
        m_actions.images.add(paths);
}

void MainWindow::refreshTitle()
{
    const Path path = m_workspace.document.namedPath();
    QString name = path.empty() ? tr("Unnamed project") : toQString(path.stem());
    if (m_workspace.document.isSaving())
        name = tr("%1 (saving…)").arg(name);
    setWindowTitle(path.empty() && !m_workspace.document.currentImage() ? "Nervure" : tr("%1 – Nervure").arg(name));
}

void MainWindow::hideEvent(QHideEvent* /*event*/)
{
    saveLayout(*this);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose);
    if (!m_mayClose) {
        m_actions.project.leaveProject([this] {
            m_actions.project.closeProject();
            m_mayClose = true;
            for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
                if (child->isWindow())
                    child->hide();
            QTimer::singleShot(0, this, &QWidget::close);
        });
        event->setAccepted(m_mayClose);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!filesIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, since a question asked now would hang the file manager until it was answered.
    QTimer::singleShot(0, this, [this, paths = filesIn(*event->mimeData())] { openPaths(paths); });
    event->acceptProposedAction();
}

} // namespace nervure::ui
