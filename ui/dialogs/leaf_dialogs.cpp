#include "ui/dialogs/leaf_dialogs.h"

#include "core/base/error.h"
#include "core/formats/trait_tables.h"
#include "ui/common/text.h"
#include "ui/widgets/controls.h"

#include <QtWidgets>

namespace nervure::ui {
namespace {

struct LeafDialogs {
    Q_DECLARE_TR_FUNCTIONS(LeafDialogs)
};

} // namespace

std::optional<Specimen> askForOwnValues(QWidget* parent, int leaf, const std::vector<std::string>& columns,
                                        const Specimen& ofImage, const Specimen& ofLeaf)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(LeafDialogs::tr("Describe leaf %1").arg(leaf));
    auto* form = new QFormLayout(&dialog);
    std::vector<std::string> names = columns;
    std::erase(names, leafNameColumn);
    names.insert(names.begin(), leafNameColumn);
    std::vector<QLineEdit*> values;
    for (const std::string& name : names) {
        QLineEdit* value = values.emplace_back(new QLineEdit(QString::fromStdString(specimenValue(ofLeaf, name))));
        value->setPlaceholderText(QString::fromStdString(specimenValue(ofImage, name)));
        QLabel* label = plainLabel(name == leafNameColumn ? LeafDialogs::tr("Name") : QString::fromStdString(name));
        value->setAccessibleName(label->text());
        form->addRow(label, value);
    }
    auto* newColumn = new QLineEdit;
    newColumn->setPlaceholderText(LeafDialogs::tr("A new column"));
    newColumn->setAccessibleName(newColumn->placeholderText());
    values.emplace_back(new QLineEdit)->setAccessibleName(LeafDialogs::tr("Its value"));
    form->addRow(newColumn, values.back());
    form->addRow(plainLabel(LeafDialogs::tr("Where you leave a value empty, the leaf has that of its image.")));
    QLabel* problem = noticeLabel();
    form->addRow(problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            if (!values.back()->text().trimmed().isEmpty())
                requireFreeColumnName(newColumn->text().toStdString(), names);
            dialog.accept();
        } catch (const Error& error) {
            showNotice(problem, translated(error.message()));
        }
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    names.push_back(newColumn->text().simplified().toStdString());
    Specimen own;
    for (size_t index = 0; index < names.size(); ++index)
        if (const QString value = values[index]->text().trimmed(); !value.isEmpty())
            own.emplace_back(names[index], value.toStdString());
    return own;
}

std::optional<std::string> askWhyRejected(QWidget* parent, int leaf)
{
    const QStringList usual{LeafDialogs::tr("Damaged"), LeafDialogs::tr("Folded or creased"),
                            LeafDialogs::tr("Out of focus"), LeafDialogs::tr("Veins do not show")};
    bool accepted = false;
    const QString reason = QInputDialog::getItem(
        parent, LeafDialogs::tr("Reject leaf %1").arg(leaf),
        LeafDialogs::tr("It will be left out of the tables of traits. Choose or type the reason:"), usual, 0, true,
        &accepted);
    return accepted ? std::optional(reason.simplified().toStdString()) : std::nullopt;
}

} // namespace nervure::ui
