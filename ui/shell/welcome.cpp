#include "ui/shell/welcome.h"

#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/widgets/controls.h"

#include <QCommandLinkButton>
#include <QCoreApplication>
#include <QDir>
#include <QListWidget>
#include <QMenu>

namespace nervure::ui {
namespace {

struct Welcome {
    Q_DECLARE_TR_FUNCTIONS(Welcome)
};

QWidget* masthead()
{
    auto* emblem = new QLabel;
    emblem->setPixmap(iconNamed("nervure").pixmap({88, 88}, emblem->devicePixelRatio()));
    QLabel* title = heading("Nervure");
    QFont large = title->font();
    large.setPointSizeF(2.6 * large.pointSizeF());
    title->setFont(large);
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(18);
    row->addWidget(emblem);
    row->addWidget(
        stacked({title, plainLabel(Welcome::tr("From an image of a leaf to its veins and their measurements.\nDrop "
                                               "images, a folder or a project anywhere on this window."))}),
        1, Qt::AlignVCenter);
    return holder;
}

QWidget* wayIn(QAction* action, const QString& title, const QString& description)
{
    auto* button = new QCommandLinkButton(title, description);
    button->setObjectName("welcome " + action->objectName());
    button->setIcon(action->icon());
    button->setIconSize({24, 24});
    button->setAutoDefault(true);
    button->setFixedHeight(4 * button->fontMetrics().height());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget* recentList(ProjectCommands& project)
{
    auto* list = new QListWidget;
    list->setObjectName("recentProjects");
    list->setAccessibleName(Welcome::tr("Recent projects"));
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(3);
    list->setCursor(Qt::PointingHandCursor);
    QLabel* none = plainLabel(Welcome::tr("Projects that you save will be listed here."));
    none->setAlignment(Qt::AlignTop);
    none->setForegroundRole(QPalette::PlaceholderText);
    const auto fill = [=] {
        list->clear();
        for (const QString& path : recentProjects()) {
            const QFileInfo file(path);
            auto* item = new QListWidgetItem(
                iconNamed("nervure"), file.completeBaseName() + '\n' + QDir::toNativeSeparators(file.path()), list);
            item->setData(Qt::UserRole, path);
            item->setToolTip(tooltipOf(QDir::toNativeSeparators(path)));
        }
        list->setHidden(list->count() == 0);
        none->setHidden(list->count() > 0);
    };
    const auto open = [list, &project] {
        if (const QListWidgetItem* item = list->currentItem())
            project.openRecent(item->data(Qt::UserRole).toString());
    };
    QObject::connect(list, &QListWidget::itemClicked, list, open);
    QAction* enter = list->addAction(QString(), list, open);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(&project, &ProjectCommands::recentProjectsChanged, list, fill, Qt::QueuedConnection);
    QWidget* holder = stacked({heading(list->accessibleName()), list, none});
    none->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    fill();
    return holder;
}

QWidget* menuButton(const char* icon, const QString& text, const QList<QAction*>& choices)
{
    auto* button = new QPushButton(iconNamed(icon), text);
    button->setFlat(true);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(choices);
    return button;
}

} // namespace

QWidget* makeWelcome(Actions& actions)
{
    QWidget* first = wayIn(actions.images.addImages, Welcome::tr("Open images of leaves…"),
                           Welcome::tr("Scans, photographs or micrographs. Their veins appear at once."));
    QWidget* ways = stacked({first,
                             wayIn(actions.images.addFolder, Welcome::tr("Open a folder of images…"),
                                   Welcome::tr("With the folders inside it. The files stay where they are.")),
                             wayIn(actions.project.openProject, Welcome::tr("Open a project…"),
                                   Welcome::tr("Carry on with your labels, scales and corrections.")),
                             wayIn(actions.project.sample, Welcome::tr("Try the samples"),
                                   Welcome::tr("Three synthetic leaves, with some strokes already painted.")),
                             wayIn(actions.window.tutorial, Welcome::tr("Read the tutorial"),
                                   Welcome::tr("From a scan to a table, with pictures."))});
    auto* choices = new QHBoxLayout;
    choices->setSpacing(24);
    choices->addWidget(ways, 3);
    choices->addWidget(recentList(actions.project), 2);
    auto* footer = new QHBoxLayout;
    footer->addWidget(menuButton("language", Welcome::tr("Language"), actions.window.languages));
    footer->addWidget(menuButton("theme", Welcome::tr("Theme"), actions.window.themes));
    footer->addStretch();

    auto* card = new QWidget;
    card->setMaximumWidth(880);
    card->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(18);
    column->addWidget(masthead());
    column->addLayout(choices);
    column->addLayout(footer);
    auto* page = new QWidget;
    page->setObjectName("welcome");
    page->setFocusProxy(first);
    (new QHBoxLayout(page))->addWidget(card);
    return page;
}

} // namespace nervure::ui
