#include "ui/dialogs/paste_preview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>

namespace nervure::ui {
namespace {

struct PastePreview {
    Q_DECLARE_TR_FUNCTIONS(PastePreview)
};

QWidget* tableOf(const SpecimenSheet& before, const SpecimenSheet& after)
{
    auto* table = new Table("pastePreview", PastePreview::tr("The columns after pasting"));
    auto* model = new QStandardItemModel(table);
    QFont bold = table->font();
    bold.setBold(true);
    for (int column = 0; const std::string& name : after.columns())
        model->setHorizontalHeaderItem(column++, new QStandardItem(QString::fromStdString(name)));
    for (int row = 0; const ImageRef& image : after.images()) {
        model->setVerticalHeaderItem(row, new QStandardItem(QString::fromStdString(image->source.name)));
        for (int column = 0; column < std::ssize(after.columns()); ++column) {
            const std::string& value = after.cell(row, column);
            auto* cell = new QStandardItem(QString::fromStdString(value));
            if (column >= std::ssize(before.columns()) || value != before.cell(row, column))
                cell->setFont(bold);
            model->setItem(row, column, cell);
        }
        ++row;
    }
    table->setModel(model);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->horizontalHeader()->setDefaultSectionSize(150);
    table->verticalHeader()->setMaximumWidth(260);
    table->verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    return table;
}

QString warningAbout(const SpecimenSheet::Pasted& pasted, size_t images)
{
    constexpr int mostNamed = 6;
    if (!pasted.byName)
        return PastePreview::tr(
            "No column holds the names of this project's images, so the rows go in the order of the "
            "list. Check that each is beside its own image.");
    QStringList lines;
    if (const QStringList& unknown = pasted.unknownNames; !unknown.isEmpty())
        lines << PastePreview::tr("Rows that name no image of this project are left out: %1 (%2).")
                     .arg(QString::number(unknown.size()),
                          unknown.mid(0, mostNamed).join(", ") + (unknown.size() > mostNamed ? ", …" : ""));
    if (const size_t without = images - pasted.filledRows; without > 0)
        lines << PastePreview::tr("Images that have no row stay as they are: %1.").arg(without);
    return lines.join('\n');
}

} // namespace

bool confirmPaste(QWidget* parent, const SpecimenSheet& before, const SpecimenSheet& after,
                  const SpecimenSheet::Pasted& pasted)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(PastePreview::tr("Paste specimen columns"));
    QLabel* warning = noticeLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* paste =
        buttons->addButton(pasted.byName ? PastePreview::tr("Paste") : PastePreview::tr("Paste in this order"),
                           QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(heading(pasted.byName ? PastePreview::tr("The rows go to their images by name.")
                                            : PastePreview::tr("Is each row beside its own image?")));
    layout->addWidget(warning);
    layout->addWidget(tableOf(before, after), 1);
    layout->addWidget(plainLabel(PastePreview::tr("What would change is in bold.")));
    layout->addWidget(buttons);
    showNotice(warning, warningAbout(pasted, after.images().size()));
    // A reflex Enter must not vouch for an order.
    (pasted.byName ? paste : buttons->button(QDialogButtonBox::Cancel))->setDefault(true);
    dialog.resize(720, 440);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace nervure::ui
