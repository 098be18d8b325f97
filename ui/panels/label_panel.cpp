#include "ui/common/text.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QMenu>

namespace nervure::ui {
namespace {

struct LabelPanel {
    Q_DECLARE_TR_FUNCTIONS(LabelPanel)
};

QWidget* countTable(Workspace& workspace)
{
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    const auto cell = [&](int row, int column, const QString& text = {}) {
        auto* label = new QLabel(text);
        grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        return label;
    };
    cell(0, 1, LabelPanel::tr("Vein"));
    cell(0, 2, LabelPanel::tr("Non-vein"));
    cell(1, 0, LabelPanel::tr("This image"));
    cell(2, 0, LabelPanel::tr("All images"));
    const std::array cells{cell(1, 1), cell(1, 2), cell(2, 1), cell(2, 2)};
    keepFresh(table, workspace, Change::Labels, [=, &workspace] {
        const ImageRef image = workspace.document.currentImage();
        const LabelCounts here = image ? image->labels.counts() : LabelCounts();
        const LabelCounts all = workspace.document.project().labelCounts();
        const std::array counts{here.vein, here.notVein, all.vein, all.notVein};
        for (size_t i = 0; i < cells.size(); ++i)
            cells[i]->setText(countText(counts[i]));
    });
    return table;
}

} // namespace

QWidget* makeLabelPanel(Workspace& workspace, const Actions& actions)
{
    const LabelCommands& labels = actions.labels;
    auto* panel = new QWidget;
    auto* import = new QAction(LabelPanel::tr("Import"), panel);
    import->setToolTip(
        tooltipOf(LabelPanel::tr("Bring in labels from Nervure or ilastik, or veins that were traced by hand")));
    auto* menu = new QMenu(panel);
    menu->addActions(
        {labels.importLabelFiles, labels.importLabelFolder, labels.importTracingFiles, labels.importTracingFolder});
    import->setMenu(menu);
    QLabel* advice = noticeLabel();

    auto* layout = new QVBoxLayout(panel);
    layout->addLayout(
        rowOf({buttonFor(actions.view.tool(ToolKind::Vein)), buttonFor(actions.view.tool(ToolKind::NotVein))}));
    layout->addLayout(rowOf({makeLiveBox(workspace), buttonFor(actions.advice.showUncertainty)}));
    layout->addWidget(buttonFor(actions.advice.whereNext));
    layout->addWidget(buttonFor(labels.randomPixels));
    layout->addWidget(heading(LabelPanel::tr("Labelled pixels")));
    layout->addWidget(countTable(workspace));
    layout->addWidget(advice);
    layout->addWidget(buttonFor(actions.model.train));
    layout->addWidget(makeSteadinessTable(workspace));
    layout->addWidget(heading(LabelPanel::tr("Labels and tracings in files")));
    layout->addLayout(rowOf({buttonFor(import), buttonFor(labels.exportLabels)}));
    layout->addWidget(buttonFor(actions.finish.keepAsCheck));
    layout->addStretch();
    keepFresh(panel, workspace, trainingInputs | Change::Training, [=, &workspace] {
        const Project& project = workspace.document.project();
        showNotice(advice,
                   project.settings.method != methodId<EvolvedRules>
                       ? LabelPanel::tr("The method in use takes no notice of labels. Train switches to one that does.")
                   : project.taughtCounts().total() > 0 ? trainingAdvice(workspace)
                                                        : QString());
    });
    return panel;
}

} // namespace nervure::ui
