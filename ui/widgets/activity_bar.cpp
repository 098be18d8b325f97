#include "ui/widgets/activity_bar.h"

#include "ui/widgets/controls.h"

#include "ui/common/text.h"

#include <QProgressBar>
#include <QTimer>

#include <algorithm>

namespace nervure::ui {
namespace {

JobRunner* foremostOf(const JobBoard& board)
{
    if (JobRunner* wanted = wantedWorkOn(board))
        return wanted;
    const auto runner = std::ranges::find_if(board, [](const JobRunner* each) { return !each->activity().isEmpty(); });
    return runner == board.end() ? nullptr : *runner;
}

} // namespace

ActivityBar::ActivityBar(const JobBoard& board)
{
    auto* label = new QLabel;
    label->setObjectName("activity");
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedSize(150, 12);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{label, bar, cancel})
        layout->addWidget(widget);

    QSizePolicy policy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    connect(cancel, &QToolButton::clicked, this, [&board] {
        if (JobRunner* runner = foremostOf(board))
            runner->cancel();
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=, this, &board, wasBusy = false]() mutable {
        const JobRunner* runner = foremostOf(board);
        // Work that is over within a tick would only flicker.
        setVisible(std::exchange(wasBusy, runner != nullptr) && runner);
        if (runner) {
            const std::optional<double> left =
                runner->kind() == JobRunner::Kind::Wanted ? runner->timeLeft() : std::nullopt;
            label->setText(left ? tr("%1, about %2 left").arg(runner->activity(), durationText(*left))
                                : runner->activity());
            bar->setValue(qRound(100 * runner->progress()));
        }
    });
    timer->start(100);
}

} // namespace nervure::ui
