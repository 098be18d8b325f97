#include "ui/editor/canvas_tools.h"
#include "ui/editor/comparison_canvas.h"
#include "ui/editor/scene_builder.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QStackedLayout>

namespace nervure::ui {
namespace {

class ImageArea final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ImageArea)
public:
    ImageArea(Workspace& workspace, const Actions& actions, Canvas* canvas)
        : m_tools(workspace, *canvas, m_labels), m_builder(workspace, *canvas, m_labels)
    {
        auto* pages = new QStackedLayout(this);
        QLabel* problem = plainLabel();
        auto* retry = new QAction(tr("Try again"), this);
        connect(retry, &QAction::triggered, &workspace.image, &CurrentImage::retry);
        QLabel* setback = noticeLabel();
        auto* setbackBar = new QWidget;
        auto* row = new QHBoxLayout(setbackBar);
        row->addWidget(setback, 1);
        row->addWidget(buttonFor(retry));
        pages->addWidget(canvasPage(canvas, new ComparisonCanvas(workspace, *canvas), setbackBar));
        pages->addWidget(messagePage(problem, {retry, actions.images.relink}));
        keepFresh(this, workspace, Change::Progress, [=, &workspace] {
            problem->setText(workspace.image.problem());
            pages->setCurrentIndex(workspace.image.scan() || workspace.image.problem().isEmpty() ? 0 : 1);
            showNotice(setback, workspace.image.problem());
            setbackBar->setHidden(workspace.image.problem().isEmpty());
        });
    }

private:
    QWidget* canvasPage(Canvas* canvas, Canvas* beside, QWidget* setbackBar)
    {
        QLabel* hint = plainLabel(m_tools.hint());
        hint->setObjectName("hint");
        // One line whatever it says, so that the image never shifts under the brush.
        hint->setWordWrap(false);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        hint->setContentsMargins(6, 4, 6, 4);
        connect(&m_tools, &CanvasTools::hintChanged, hint, [=, this] {
            hint->setText(m_tools.hint());
            hint->setToolTip(hint->text());
        });
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(setbackBar);
        layout->addWidget(hint);
        QLayout* canvases = rowOf({canvas, beside});
        canvases->setSpacing(3);
        layout->addLayout(canvases, 1);
        return page;
    }

    static QWidget* messagePage(QLabel* message, std::initializer_list<QAction*> actions)
    {
        auto* column = new QWidget;
        column->setFixedWidth(340);
        auto* layout = new QVBoxLayout(column);
        message->setAlignment(Qt::AlignCenter);
        layout->addStretch();
        layout->addWidget(message);
        layout->addSpacing(10);
        for (QAction* action : actions)
            layout->addWidget(buttonFor(action));
        layout->addStretch();
        auto* page = new QWidget;
        (new QHBoxLayout(page))->addWidget(column);
        return page;
    }

    LabelLayer m_labels;
    CanvasTools m_tools;
    SceneBuilder m_builder;
};

} // namespace

QWidget* makeImageArea(Workspace& workspace, const Actions& actions, Canvas* canvas)
{
    return new ImageArea(workspace, actions, canvas);
}

QWidget* makeSaveWarning(Workspace& workspace, const Actions& actions)
{
    auto* bar = new QWidget;
    bar->setObjectName("saveWarning");
    QLabel* text = noticeLabel();
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->addWidget(text, 1);
    layout->addWidget(buttonFor(actions.project.saveAs));
    keepFresh(bar, workspace, Change::File, [=, &workspace] {
        const QString& problem = workspace.document.saveProblem();
        showNotice(
            text,
            ImageArea::tr("Your latest changes are not saved. %1 Nervure tries again at each change.").arg(problem));
        bar->setHidden(problem.isEmpty());
    });
    return bar;
}

} // namespace nervure::ui
