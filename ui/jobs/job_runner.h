#pragma once

#include "core/base/job.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace nervure::ui {

class JobRunner;

/// Every runner of a window, for the status bar.
using JobBoard = std::vector<JobRunner*>;

/// One background activity. A new request cancels the last, and only the newest is delivered.
class JobRunner : public QObject {
    Q_OBJECT
public:
    /// Runs on the window's thread, with what the work captured for it.
    using Delivery = std::function<void()>;
    /// Runs on another thread, so it must use only what it holds by value.
    using Work = std::function<Delivery(const JobContext&)>;

    enum class Kind {
        Disposable, ///< It brings the view up to date, and so comes first.
        Batch,      ///< It gives way to the view.
        Wanted      ///< So does this, and the user would mind losing it, as with an export.
    };

    explicit JobRunner(JobBoard& board, Kind kind = Kind::Disposable);
    ~JobRunner() override;

    /// Work with no `activity` is too brief or too steady to be shown in the status bar.
    void start(const QString& activity, Work work);
    void cancel();
    /// For the work to call, with a part of its result. It is dropped if the work has been cancelled by then.
    void deliverEarly(const JobContext& job, Delivery delivery);

    Kind kind() const { return m_kind; }
    bool busy() const { return m_request != nullptr; }
    QString activity() const { return m_request ? m_request->activity : QString(); }
    /// In seconds. Empty until there is enough to go by.
    std::optional<double> timeLeft() const;
    double progress() const { return m_request ? m_request->progress.load() : 0; }

Q_SIGNALS:
    void busyChanged();
    void failed(const QString& message);
    void cancelled();

private:
    struct Request {
        QString activity;
        QElapsedTimer clock;
        std::stop_source stop;
        std::atomic<double> progress = 0;
    };

    void finish(const std::shared_ptr<Request>& request, const Delivery& delivery);

    JobBoard& m_board;
    Kind m_kind;
    std::shared_ptr<Request> m_request;
    QThreadPool m_thread;
};

/// A runner that is busy with work which the user would mind losing, or null.
JobRunner* wantedWorkOn(const JobBoard& board);

} // namespace nervure::ui
