#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings_form.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QUrl>

namespace nervure::ui {
namespace {

struct ExportPanel {
    Q_DECLARE_TR_FUNCTIONS(ExportPanel)
};

} // namespace

QWidget* makeExportPanel(Workspace& workspace, const Actions& actions)
{
    const ExportCommands& exports = actions.exports;
    auto* panel = new QWidget;
    QLabel* unscaled = noticeLabel();
    QLabel* outcome = plainLabel();
    outcome->setObjectName("exportOutcome");
    outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    outcome->hide();
    auto* showFolder = new QAction(iconNamed("open"), ExportPanel::tr("Show the folder"), panel);
    showFolder->setEnabled(false);
    QObject::connect(showFolder, &QAction::triggered, panel,
                     [=] { QDesktopServices::openUrl(showFolder->data().toUrl()); });
    QObject::connect(&exports, &ExportCommands::exported, panel, [=](const QString& summary, const QString& folder) {
        showNotice(outcome, summary);
        showFolder->setData(QUrl::fromLocalFile(folder));
        showFolder->setEnabled(true);
    });
    QObject::connect(&workspace.document, &Document::replaced, panel, [=] {
        showNotice(outcome, {});
        showFolder->setEnabled(false);
    });

    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(unscaled);
    layout->addWidget(buttonFor(exports.exportAll));
    layout->addWidget(buttonFor(exports.exportSelected));
    layout->addWidget(outcome);
    layout->addWidget(buttonFor(exports.reviewLast));
    layout->addWidget(buttonFor(showFolder));
    layout->addWidget(heading(ExportPanel::tr("Files to write")));
    layout->addWidget(new SettingsForm(workspace.document, {"output.mask_format", "output.probability", "output.pdf",
                                                            "output.svg", "output.graphml"}));
    layout->addWidget(heading(ExportPanel::tr("Images outside this project")));
    layout->addWidget(buttonFor(exports.runFolder));
    layout->addWidget(buttonFor(actions.review.reviewFolder));
    layout->addWidget(heading(ExportPanel::tr("Model")));
    layout->addLayout(rowOf({buttonFor(actions.model.saveModel), buttonFor(actions.model.loadModel)}));
    layout->addStretch();

    keepFresh(panel, workspace, Change::Scales, [=, &workspace] {
        const auto count = std::ranges::count_if(workspace.document.project().images,
                                                 [](const ImageRef& image) { return !image->scale; });
        showNotice(unscaled, count == 0 ? QString()
                                        : ExportPanel::tr("%n image(s) with no scale will be measured in pixels.",
                                                          nullptr, static_cast<int>(count)));
    });
    return panel;
}

} // namespace nervure::ui
