#include "ui/panels/guidance.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>

namespace nervure::ui {
namespace {

struct StepPanel {
    Q_DECLARE_TR_FUNCTIONS(StepPanel)
};

QWidget* scrolling(QWidget* panel)
{
    panel->layout()->setContentsMargins(0, 2, 2, 2);
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumWidth(panel->minimumSizeHint().width() + area->verticalScrollBar()->sizeHint().width());
    return area;
}

Step after(Step step)
{
    return static_cast<Step>(std::min(static_cast<int>(step) + 1, stepCount - 1));
}

} // namespace

QWidget* makeStepPanel(Workspace& workspace, const Actions& actions)
{
    QLabel* guide = guideLabel();
    guide->setObjectName("guidance");
    // So that the buttons under it seldom move when its words change.
    guide->setMinimumHeight(3 * guide->fontMetrics().lineSpacing() + 2 * guide->margin() + 2);
    auto* pages = new QStackedWidget;
    for (const auto make : {makeLeavesPanel, makeLabelPanel, makeMethodPanel, makeMeasurePanel, makeExportPanel})
        pages->addWidget(scrolling(make(workspace, actions)));
    QToolButton* help = buttonFor(actions.window.manual);
    help->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* next = new QPushButton(iconNamed("forward"), {});
    next->setObjectName("nextStep");
    next->setMinimumHeight(help->minimumHeight());
    QObject::connect(next, &QPushButton::clicked, next,
                     [&workspace] { workspace.view.setStep(after(workspace.view->step)); });

    auto* footer = new QHBoxLayout;
    footer->addWidget(help);
    footer->addWidget(next, 1);
    footer->addStretch();
    auto* panel = new QWidget;
    panel->setObjectName("stepPanel");
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 4, 6, 2);
    layout->addWidget(guide);
    layout->addWidget(pages, 1);
    layout->addLayout(footer);
    keepFresh(panel, workspace, Change::Step | Change::Labels | Change::Scales | Change::Settings | Change::Traits,
              [=, &workspace] {
                  const Step step = workspace.view->step;
                  pages->setCurrentIndex(static_cast<int>(step));
                  showNotice(guide, guidanceFor(workspace));
                  next->setText(StepPanel::tr("Next: %1").arg(ViewCommands::stepName(after(step))));
                  next->setVisible(step != Step::Export);
              });
    return panel;
}

} // namespace nervure::ui
