#pragma once

#include "ui/jobs/job_runner.h"

#include <QWidget>

namespace nervure::ui {

/// Shows the background work that is under way, with its progress and a button to cancel it.
class ActivityBar : public QWidget {
    Q_OBJECT
public:
    explicit ActivityBar(const JobBoard& board);
};

} // namespace nervure::ui
