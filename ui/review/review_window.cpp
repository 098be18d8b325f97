#include "ui/review/review_window.h"

#include "core/codecs/scan_reader.h"
#include "core/results/result_tables.h"
#include "ui/common/preferences.h"
#include "ui/common/trait_text.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QSplitter>
#include <QUrl>

namespace nervure::ui {
namespace {

QString detailsOf(const ImageResult& result, const std::vector<Flag>& flags)
{
    QStringList lines{QString::fromStdString(result.name())};
    QStringList traits;
    for (size_t trait = 0; result.leaves.size() == 1 && trait < headlineTraits.size(); ++trait)
        if (const double value = result.leaves.front().at(trait); !std::isnan(value))
            traits << ReviewWindow::tr("%1: %2").arg(translated(headlineColumn(trait).label),
                                                     amountText(headlineColumn(trait), value, result.scale));
    if (!result.failed())
        lines << (result.leaves.size() == 1 ? traits.join(" · ")
                                            : ReviewWindow::tr("Leaves: %1").arg(result.leaves.size()));
    for (const Flag& flag : flags)
        lines << "⚠ " + translated(flag.reason);
    return lines.join('\n');
}

} // namespace

ReviewWindow::ReviewWindow(Workspace& workspace, QWidget* owner)
    : QWidget(owner, Qt::Window), m_review(workspace.review), m_grid(new ThumbnailGrid(m_review, workspace.jobs)),
      m_filter(new QComboBox), m_details(plainLabel()), m_state(plainLabel()), m_loader(workspace.jobs)
{
    setObjectName("reviewWindow");
    m_details->setObjectName("reviewDetails");
    m_details->setAlignment(Qt::AlignTop);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_details->setFixedHeight(8 * fontMetrics().lineSpacing());
    m_state->setObjectName("reviewState");
    m_canvas->setFocusPolicy(Qt::NoFocus);
    m_canvas->setFocusProxy(m_grid);
    m_filter->setAccessibleName(tr("Show"));
    m_filter->addItems({tr("All images"), tr("Flagged"), tr("Not reviewed"), tr("Rejected")});
    const auto list = [this] {
        m_grid->list(static_cast<ThumbnailGrid::Filter>(m_filter->currentIndex()));
        m_grid->setFocus();
    };
    connect(m_filter, &QComboBox::activated, this, list);
    connect(&m_review, &Review::opened, this, [this, list] {
        setWindowTitle(tr("Review of %1 – Nervure").arg(toQString(resolved(m_review.batch().folder).filename())));
        m_filter->setCurrentIndex(0);
        list();
    });
    connect(m_grid, &ThumbnailGrid::currentImageChanged, this, &ReviewWindow::showImage);
    connect(&m_review, &Review::resultsChanged, this, &ReviewWindow::showImage);
    connect(&m_review, &Review::stateChanged, this, &ReviewWindow::showState);
    connect(&m_loader, &JobRunner::failed, this,
            [this](const QString& problem) { m_details->setText(m_details->text() + '\n' + problem); });

    auto* halves = new QSplitter;
    halves->setObjectName("reviewHalves");
    halves->addWidget(m_grid);
    halves->addWidget(stacked({m_canvas, m_details}));
    halves->setChildrenCollapsible(false);
    halves->setSizes({730, 480});
    m_canvas->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeButtons());
    layout->addWidget(halves, 1);
    layout->addWidget(m_state);
    addAction(QString(), this, &QWidget::close)->setShortcuts({QKeySequence::Close, Qt::Key_Escape});
    resize(1240, 680);
    restoreLayout(*this);
}

void ReviewWindow::hideEvent(QHideEvent* /*event*/)
{
    saveLayout(*this);
}

QWidget* ReviewWindow::makeButtons()
{
    auto* bar = new QWidget;
    QLayout* row = rowOf({m_filter});
    m_filter->setMaximumWidth(220);
    const auto add = [&](const char* name, const QString& text, const QString& help, const QList<QKeySequence>& keys,
                         const std::function<void()>& run) {
        auto* action = new QAction(
            keys.isEmpty() ? text : QString("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)),
            this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        action->setAutoRepeat(false);
        action->setToolTip(tooltipOf(help));
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        QToolButton* button = buttonFor(action);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return action;
    };
    add("accept", tr("Accept"),
        tr("Mark the chosen images as done, so that no later run changes them, and go to the next"), {Qt::Key_A},
        [this] { judge(Verdict::Accepted); });
    add("reject", tr("Reject"), tr("Leave the chosen images out of the tables of traits"), {Qt::Key_R},
        [this] { judge(Verdict::Rejected); });
    add("unjudge", tr("Neither"), tr("Take the verdict back"), {Qt::Key_U}, [this] { judge(Verdict::None); });
    QAction* correct =
        add("correct", tr("Correct"), tr("Open the image in the main window. Your corrections go into these results"),
            {Qt::Key_Return, Qt::Key_Enter}, [this] {
                if (const auto image = m_grid->currentImage())
                    Q_EMIT correctionAskedFor(*image);
            });
    connect(m_grid, &ThumbnailGrid::doubleClicked, correct, &QAction::trigger);
    add("openReport", tr("Open the report"), tr("Show the report in your web browser"), {}, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQString(resolved(m_review.batch().folder) / reportName)));
    });
    m_retry =
        add("updateTables", tr("Update the tables"), tr("They are updated as you go. Use this if that has failed"), {},
            [this] { m_review.updateTables(); });
    row->setContentsMargins({});
    bar->setLayout(row);
    return bar;
}

void ReviewWindow::judge(Verdict verdict)
{
    std::vector<size_t> images = m_grid->chosenImages();
    std::erase_if(
        images, [&](size_t image) { return verdict == Verdict::Accepted && m_review.batch().results[image].failed(); });
    if (!images.empty())
        m_review.setVerdict(images, verdict);
    if (verdict != Verdict::None)
        m_grid->stepOn();
}

void ReviewWindow::showState()
{
    const std::vector<ImageResult>& results = m_review.batch().results;
    const auto count = [&](Verdict verdict) {
        return countText(std::ranges::count(results, verdict, &ImageResult::verdict));
    };
    const QString tables = m_review.busy() ? tr("Updating the tables…")
                           : m_review.problem().isEmpty()
                               ? tr("The tables are up to date.")
                               : tr("The tables are not up to date. %1").arg(m_review.problem());
    m_state->setText(tr("Accepted: %1 · Rejected: %2 · Not reviewed: %3 · %4")
                         .arg(count(Verdict::Accepted), count(Verdict::Rejected), count(Verdict::None), tables));
    m_retry->setEnabled(!m_review.problem().isEmpty());
}

void ReviewWindow::showImage()
{
    m_loader.cancel();
    m_canvas->setScene({});
    const std::optional<size_t> image = m_grid->currentImage();
    if (!image)
        return m_details->setText(tr("There are no such images."));
    const Review::Batch& batch = m_review.batch();
    const ImageResult& result = batch.results[*image];
    m_details->setText(detailsOf(result, batch.flags[*image]));
    const auto overlay =
        std::ranges::find_if(result.files, [](const ResultFile& file) { return file.name.starts_with("overlays/"); });
    if (overlay == result.files.end() && !result.noLeaf)
        return;
    m_loader.start(
        {}, [this, source = result.noLeaf ? result.source : ImageSource::ofFile(batch.folder / overlay->path())](
                const JobContext& job) {
            return [this, picture = Pyramid::averaged(readScan(source, job).pixels)] { m_canvas->setScene({picture}); };
        });
}

} // namespace nervure::ui
