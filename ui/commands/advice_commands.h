#pragma once

#include "core/project/label_advice.h"
#include "ui/commands/commands.h"

namespace nervure::ui {

/// Leads the user to the places where a label would help most.
class AdviceCommands : public Commands {
    Q_OBJECT
public:
    AdviceCommands(Workspace& workspace, QWidget* window);

    QAction* whereNext;
    QAction* showUncertainty;

private:
    void search();
    void show(const std::optional<Advice>& advice);

    LabelAdviser m_adviser;
    JobRunner m_search;
};

} // namespace nervure::ui
