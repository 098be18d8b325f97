#include "ui/main_window.h"

#include "ui/canvas/canvas.h"
#include "ui/menus.h"
#include "ui/panels/panels.h"
#include "ui/panels/steps.h"
#include "ui/widgets/activity_bar.h"
#include "ui/widgets/controls.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSplitter>
#include <QStatusBar>
#include <QTimer>

namespace nervure::ui {
namespace {

QWidget* column(std::initializer_list<QWidget*> widgets, QMargins margins)
{
    QWidget* holder = stacked(widgets);
    holder->layout()->setContentsMargins(margins);
    return holder;
}

} // namespace

MainWindow::MainWindow(const Path& dataFolder)
    : m_workspace(dataFolder), m_canvas(new Canvas), m_actions(m_workspace, this, *m_canvas)
{
    setWindowIcon(iconNamed("sample"));
    setAcceptDrops(true);
    addMenus(*this, m_actions);
    addTools(*this, m_workspace, m_actions);
    setCentralWidget(column({makeSaveWarning(m_workspace, m_actions), makeLayout()}, {}));
    statusBar()->addPermanentWidget(new ActivityBar(m_workspace.jobs));
    for (const Commands* group : m_actions.groups())
        connect(group, &Commands::reported, this,
                [this](const QString& text) { statusBar()->showMessage(text, 15000); });
    connect(&m_workspace.document, &Document::changed, this, &MainWindow::refreshTitle);
    refreshTitle();
    resize(1340, 720);
    m_canvas->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workspace, so they must go before it does.
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::makeLayout()
{
    const Steps steps(m_workspace, m_actions);
    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(makeImageArea(m_workspace, m_actions, m_canvas));
    middle->addWidget(steps.details);
    middle->setStretchFactor(0, 1);
    middle->setCollapsible(0, false);
    middle->setSizes({400, 235});
    steps.details->hide();

    auto* whole = new QSplitter;
    whole->addWidget(column({makeImageList(m_workspace, m_actions), makeDisplayPanel(m_workspace)}, {6, 4, 2, 2}));
    whole->addWidget(middle);
    whole->addWidget(steps.tabs);
    whole->setStretchFactor(1, 1);
    whole->setSizes({225, 790, 320});
    whole->setChildrenCollapsible(false);
    whole->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return whole;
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
    setWindowTitle(tr("%1 – Nervure").arg(path.empty() ? tr("Unnamed project") : toQString(path.stem())));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose);
    if (!m_mayClose) {
        m_actions.project.leaveProject([this] {
            m_actions.project.closeProject();
            m_mayClose = true;
            findChild<QWidget*>("reviewWindow")->hide();
            QTimer::singleShot(0, this, &QWidget::close);
        });
        event->setAccepted(m_mayClose);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    openPaths(paths);
}

} // namespace nervure::ui
