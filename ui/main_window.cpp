#include "ui/main_window.h"

#include "ui/canvas/canvas.h"
#include "ui/menus.h"
#include "ui/panels/panels.h"
#include "ui/widgets/activity_bar.h"
#include "ui/widgets/controls.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScrollArea>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QTimer>

namespace nervure::ui {
namespace {

enum Step : uint8_t { LeavesStep, LabelStep, TrainStep, ExportStep };

QWidget* scrolling(QWidget* panel)
{
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QWidget* column(std::initializer_list<QWidget*> widgets, QMargins margins)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(margins);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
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
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::makeLayout()
{
    auto* steps = new QTabWidget;
    steps->setObjectName("steps");
    steps->setMinimumWidth(320);
    steps->addTab(scrolling(makeLeavesPanel(m_workspace, m_actions)), tr("1  Leaves"));
    steps->addTab(scrolling(makeLabelPanel(m_workspace, m_actions)), tr("2  Label"));
    steps->addTab(scrolling(makeTrainPanel(m_workspace, m_actions)), tr("3  Train"));
    steps->addTab(scrolling(makeExportPanel(m_workspace, m_actions)), tr("4  Export"));

    auto* details = new QTabWidget;
    details->setObjectName("details");
    details->addTab(makeEvolutionView(m_workspace), tr("Evolution"));
    details->addTab(makeRocView(m_workspace), tr("ROC"));
    details->addTab(makeRuleTable(m_workspace), tr("Rules"));

    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(makeImageArea(m_workspace, m_actions, m_canvas));
    middle->addWidget(details);
    middle->setStretchFactor(0, 1);
    middle->setCollapsible(0, false);
    details->hide();

    connect(steps, &QTabWidget::currentChanged, this, [=, this](int step) {
        details->setVisible(step == TrainStep);
        if (m_workspace.view->painting() ? step == LeavesStep || step == ExportStep : step != LabelStep)
            m_workspace.view.setTool(ToolKind::Move);
        else if (!m_workspace.view->painting())
            m_workspace.view.setTool(ToolKind::Vein);
    });
    connect(m_actions.results.train, &QAction::triggered, steps, [=] { steps->setCurrentIndex(TrainStep); });

    auto* whole = new QSplitter;
    whole->addWidget(column({makeImageList(m_workspace, m_actions), makeDisplayPanel(m_workspace)}, {6, 4, 2, 2}));
    whole->addWidget(middle);
    whole->addWidget(steps);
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
