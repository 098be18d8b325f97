#include "ui/dialogs/manual_window.h"

#include "ui/common/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdown_view.h"

#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QToolTip>

namespace nervure::ui {
namespace {

constexpr std::array pages{"tutorial.md",     "imaging.md",      "window.md",
                           "collections.md",  "traits.md",       "methods.md",
                           "command-line.md", "file-formats.md", "accuracy-and-speed.md",
                           "installing.md",   "architecture.md"};

QUrl urlOf(const QString& address)
{
    return {"qrc:/manual/" + address};
}

QString textOf(const QString& page)
{
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

ManualWindow::ManualWindow(QWidget* owner)
    : QWidget(owner, Qt::Window), m_contents(new QListWidget), m_search(new QLineEdit), m_page(new MarkdownView)
{
    setObjectName("manualWindow");
    setWindowTitle(tr("Nervure's manual"));
    m_contents->setAccessibleName(tr("Pages"));
    m_contents->setSpacing(2);
    for (const char* page : pages)
        m_contents->addItem(textOf(page).section('\n', 0, 0).remove("# "));
    m_page->setObjectName("manualPage");
    m_page->setAccessibleName(windowTitle());
    m_search->setObjectName("manualSearch");
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setPlaceholderText(m_search->accessibleName());
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_page->setSource(urlOf(pages.at(row)));
    });
    connect(m_page, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        const QSignalBlocker blocker(m_contents);
        m_contents->setCurrentRow(static_cast<int>(
            std::ranges::find(pages, url.fileName(), [](const char* page) { return QString(page); }) - pages.begin()));
    });

    QAction* back = addAction(iconNamed("back"), tr("Back"), QKeySequence::Back, m_page, &QTextBrowser::backward);
    back->setEnabled(false);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    addAction(QString(), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    addAction(QString(), this, &QWidget::close)->setShortcuts({QKeySequence::Close, Qt::Key_Escape});

    auto* halves = new QSplitter;
    halves->setObjectName("manualHalves");
    halves->addWidget(stacked({buttonFor(back), m_search, m_contents}));
    halves->addWidget(m_page);
    halves->setStretchFactor(1, 1);
    halves->setChildrenCollapsible(false);
    halves->setSizes({190, 850});
    (new QVBoxLayout(this))->addWidget(halves);
    resize(1080, 680);
    restoreLayout(*this);
}

void ManualWindow::showPage(const QString& address)
{
    show();
    raise();
    activateWindow();
    m_page->setSource(urlOf(address));
    m_page->setFocus();
}

void ManualWindow::hideEvent(QHideEvent* /*event*/)
{
    saveLayout(*this);
}

void ManualWindow::findNext()
{
    const QString words = m_search->text().trimmed();
    if (words.isEmpty() || m_page->find(words))
        return;
    const size_t start = std::max(0, m_contents->currentRow());
    for (size_t offset = 1; offset <= pages.size(); ++offset) {
        if (const char* page = pages.at((start + offset) % pages.size());
            textOf(page).contains(words, Qt::CaseInsensitive)) {
            m_page->setSource(urlOf(page));
            m_page->moveCursor(QTextCursor::Start);
            if (m_page->find(words))
                return;
        }
    }
    QToolTip::showText(m_search->mapToGlobal(m_search->rect().bottomLeft()),
                       tr("The manual, which is in English, does not have those words."), m_search);
}

} // namespace nervure::ui
