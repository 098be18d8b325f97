#include "ui/shell/work_area.h"

#include "ui/common/text.h"
#include "ui/panels/panels.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/step_bar.h"

#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace nervure::ui {
namespace {

QWidget* brushSizeBox(Workspace& workspace)
{
    auto* box = new QSpinBox;
    box->setRange(1, ViewOptions::widestBrushPx);
    box->setSuffix(WorkArea::tr(" px"));
    box->setKeyboardTracking(false);
    box->setAccessibleName(WorkArea::tr("Brush width"));
    box->setToolTip(
        tooltipOf(WorkArea::tr("The width of the brush, in the image's pixels. The keys [ and ] change it.")));
    keepFresh(box, workspace, Change::Tool, [=, &workspace] {
        if (box->value() != workspace.view->brushPx())
            box->setValue(workspace.view->brushPx());
    });
    QObject::connect(box, &QSpinBox::valueChanged, box, [&workspace](int size) {
        workspace.view.change([=](ViewOptions& options) { options.brushPx() = size; });
    });
    return box;
}

QWidget* toolBar(Workspace& workspace, const ViewCommands& view)
{
    auto* bar = new QToolBar;
    bar->setAccessibleName(WorkArea::tr("Tools"));
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({view.tool(ToolKind::Move), view.tool(ToolKind::Vein), view.tool(ToolKind::NotVein),
                     view.tool(ToolKind::Eraser)});
    bar->addWidget(brushSizeBox(workspace));
    bar->addSeparator();
    for (QAction* action : {view.undo, view.redo, view.fit, view.hideOverlays}) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    return bar;
}

QWidget* stepBar(Workspace& workspace)
{
    QStringList names;
    for (int step = 0; step < stepCount; ++step)
        names << ViewCommands::stepName(static_cast<Step>(step));
    auto* bar = new StepBar(names);
    bar->setObjectName("steps");
    bar->setAccessibleName(WorkArea::tr("Steps"));
    ignoreWheel(bar);
    bar->setFocusPolicy(Qt::TabFocus);
    QObject::connect(bar, &QTabBar::currentChanged, bar,
                     [&workspace](int step) { workspace.view.setStep(static_cast<Step>(step)); });
    keepFresh(bar, workspace, Change::Step,
              [=, &workspace] { bar->setCurrentIndex(static_cast<int>(workspace.view->step)); });
    return bar;
}

} // namespace

WorkArea::WorkArea(Workspace& workspace, const Actions& actions, Canvas* canvas)
    : m_columns(new QSplitter), m_middle(new QSplitter(Qt::Vertical))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* top = new QHBoxLayout;
    layout->addLayout(top);
    top->setContentsMargins(2, 0, 6, 2);
    top->addWidget(toolBar(workspace, actions.view), 1);
    top->addWidget(stepBar(workspace));

    auto* views = new QStackedWidget;
    views->addWidget(makeMethodViews(workspace, actions));
    views->addWidget(makeTraitViews(workspace, actions));
    m_middle->setObjectName("rows");
    m_middle->addWidget(makeImageArea(workspace, actions, canvas));
    m_middle->addWidget(views);
    m_middle->setStretchFactor(0, 1);
    m_middle->setCollapsible(0, false);
    keepFresh(views, workspace, Change::Step, [=, &workspace] {
        const Step step = workspace.view->step;
        views->setCurrentIndex(step == Step::Measure ? 1 : 0);
        views->setVisible(step == Step::Train || step == Step::Measure);
    });

    QWidget* left = stacked({makeImageList(workspace, actions), makeDisplayPanel(workspace)});
    left->layout()->setContentsMargins(6, 4, 2, 2);
    m_columns->setObjectName("columns");
    m_columns->addWidget(left);
    m_columns->addWidget(m_middle);
    m_columns->addWidget(makeStepPanel(workspace, actions));
    left->setMinimumWidth(190);
    m_columns->setStretchFactor(1, 1);
    m_columns->setChildrenCollapsible(false);
    layout->addWidget(m_columns, 1);
    resetSizes();
}

void WorkArea::resetSizes()
{
    constexpr int left = 225;
    constexpr int right = 350;
    constexpr int below = 235;
    m_columns->setSizes({left, std::max(1, width() - left - right), right});
    m_middle->setSizes({std::max(1, m_middle->height() - below), below});
}

} // namespace nervure::ui
