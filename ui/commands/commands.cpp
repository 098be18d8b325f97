#include "ui/commands/commands.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/dialogs/prompts.h"

namespace nervure::ui {

Commands::Commands(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window), m_runner(workspace.jobs, JobRunner::Kind::Wanted)
{
    connect(&workspace.document, &Document::changed, this, &Commands::refresh);
    connect(&workspace.document, &Document::replaced, &m_runner, &JobRunner::cancel);
    connect(&workspace.image, &CurrentImage::changed, this, &Commands::refresh);
    connect(&workspace.trainer, &Trainer::changed, this, &Commands::refresh);
    onChange(workspace.view, Change::Display | Change::Step, this, [this] { refresh(); });
    connect(&m_runner, &JobRunner::busyChanged, this, &Commands::refresh);
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& message) { tell(m_window, message); });
}

QAction* Commands::addAction(const ActionInfo& info, const std::function<void()>& run, std::function<bool()> enabled)
{
    auto* action = new QAction(info.text, m_window);
    action->setObjectName(info.name);
    action->setIcon(iconNamed(info.name));
    action->setIconText(QString(info.text).remove('&'));
    action->setShortcut(info.shortcut);
    const QString keys = info.shortcut.toString(QKeySequence::NativeText);
    if (!info.help.isEmpty())
        action->setToolTip(tooltipOf(keys.isEmpty() ? info.help : QString("%1 (%2)").arg(info.help, keys)));
    connect(action, &QAction::triggered, this, run);
    m_window->addAction(action);
    if (enabled) {
        action->setEnabled(enabled());
        m_conditions.emplace_back(action, std::move(enabled));
    }
    return action;
}

void Commands::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception& failure) {
        tell(m_window, translated(describeFailure(failure)));
    }
}

void Commands::refresh()
{
    for (const auto& [action, enabled] : m_conditions)
        action->setEnabled(enabled());
}

} // namespace nervure::ui
