#include "ui/jobs/job_runner.h"

#include "core/base/error.h"
#include "core/base/time_left.h"
#include "core/platform/threads.h"
#include "ui/common/text.h"

namespace nervure::ui {

JobRunner::JobRunner(JobBoard& board, Kind kind) : m_board(board), m_kind(kind)
{
    m_thread.setMaxThreadCount(1);
    m_board.push_back(this);
}

JobRunner::~JobRunner()
{
    std::erase(m_board, this);
    if (m_request)
        m_request->stop.request_stop();
    m_thread.waitForDone();
}

void JobRunner::start(const QString& activity, Work work)
{
    if (m_request)
        m_request->stop.request_stop();
    m_request = std::make_shared<Request>();
    m_request->activity = activity;
    m_request->clock.start();
    m_thread.start([this, request = m_request, work = std::move(work)] {
        const JobContext job(request->stop.get_token(), [&](double share) { request->progress = share; });
        Delivery delivery;
        try {
            job.throwIfCancelled();
            if (m_kind == Kind::Disposable)
                delivery = work(job);
            else
                runInBackground([&] { delivery = work(job); });
        } catch (const Cancelled&) {
            delivery = [this] { Q_EMIT cancelled(); };
        } catch (const std::exception& failure) {
            delivery = [this, message = describeFailure(failure)] { Q_EMIT failed(translated(message)); };
        }
        QMetaObject::invokeMethod(this, [this, request, delivery] { finish(request, delivery); }, Qt::QueuedConnection);
    });
    Q_EMIT busyChanged();
}

std::optional<double> JobRunner::timeLeft() const
{
    return m_request ? nervure::timeLeft(progress(), static_cast<double>(m_request->clock.elapsed()) / 1000)
                     : std::nullopt;
}

void JobRunner::cancel()
{
    if (!m_request)
        return;
    m_request->stop.request_stop();
    finish(std::shared_ptr(m_request), [this] { Q_EMIT cancelled(); });
}

void JobRunner::deliverEarly(const JobContext& job, Delivery delivery)
{
    QMetaObject::invokeMethod(
        this,
        [stop = job.stopToken(), delivery = std::move(delivery)] {
            if (!stop.stop_requested())
                delivery();
        },
        Qt::QueuedConnection);
}

void JobRunner::finish(const std::shared_ptr<Request>& request, const Delivery& delivery)
{
    if (request != m_request)
        return;
    m_request.reset();
    if (delivery)
        delivery();
    Q_EMIT busyChanged();
}

JobRunner* wantedWorkOn(const JobBoard& board)
{
    const auto runner = std::ranges::find_if(
        board, [](const JobRunner* each) { return each->busy() && each->kind() == JobRunner::Kind::Wanted; });
    return runner == board.end() ? nullptr : *runner;
}

} // namespace nervure::ui
