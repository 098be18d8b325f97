#include "ui/dialogs/about_dialog.h"

#include "core/analysis/methods.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace nervure::ui {
namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(About)
};

QStringList references()
{
    QStringList all{"The Nervure developers. Nervure: leaf venation from images. Version " NERVURE_VERSION "."};
    for (const MethodInfo* method : Methods::infos)
        if (method->reference && !all.contains(method->reference))
            all << method->reference;
    return all;
}

} // namespace

void showAbout(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(About::tr("About Nervure"));
    auto* emblem = new QLabel;
    emblem->setPixmap(iconNamed("nervure").pixmap({84, 84}, dialog.devicePixelRatio()));
    auto* citation = new QPlainTextEdit(references().join("\n\n"));
    citation->setAccessibleName(About::tr("How to cite"));
    citation->setReadOnly(true);
    citation->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(About::tr("Copy the references"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog,
                     [citation] { QApplication::clipboard()->setText(citation->toPlainText()); });
    QObject::connect(buttons->addButton(About::tr("About Qt"), QDialogButtonBox::HelpRole), &QPushButton::clicked,
                     &QApplication::aboutQt);

    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(emblem);
    top->addWidget(
        stacked({heading("Nervure " NERVURE_VERSION), plainLabel(About::tr("Gets leaf venation out of images.")),
                 plainLabel(About::tr("It is free software, under the GNU General Public License, version 3 or later, "
                                      "and comes with no warranty."))}),
        1);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addLayout(top);
    layout->addWidget(heading(About::tr("How to cite")));
    layout->addWidget(plainLabel(About::tr(
        "Cite Nervure with its version, and the paper behind your method: Cope for rules, the automatic method and "
        "ants, and Palaniswamy for Ridge-Canny. Each export's report.html has a methods paragraph.")));
    layout->addWidget(citation, 1);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    dialog.resize(600, 440);
    dialog.exec();
}

} // namespace nervure::ui
