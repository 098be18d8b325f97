#include "core/base/error.h"
#include "ui/common/text.h"
#include "ui/dialogs/paste_preview.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/specimen_model.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>

namespace nervure::ui {
namespace {

class SpecimenTable final : public Table {
    Q_DECLARE_TR_FUNCTIONS(SpecimenTable)

public:
    explicit SpecimenTable(Document& document)
        : Table("specimenTable", tr("Specimens")), m_document(document), m_model(new SpecimenModel(document, this))
    {
        setModel(m_model);
        horizontalHeader()->setDefaultSectionSize(150);
        verticalHeader()->setMaximumWidth(260);
        verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    }

    void addColumn()
    {
        if (const auto name = askForName(tr("Add a column"), {}))
            if (attempt(tr("Add a column"), [&](SpecimenSheet& sheet) { sheet.addColumn(*name); }))
                setCurrentIndex(m_model->index(0, m_model->columnCount() - 1));
    }

    void renameColumn()
    {
        if (const auto name = askForName(tr("Rename the column"), columnName()))
            attempt(tr("Rename a column"),
                    [&, own = column()](SpecimenSheet& sheet) { sheet.renameColumn(own, *name); });
    }

    void removeColumn()
    {
        attempt(tr("Remove a column"), [own = column()](SpecimenSheet& sheet) { sheet.removeColumn(own); });
    }

    void paste()
    {
        const QString text = QGuiApplication::clipboard()->text();
        const QModelIndexList chosen = selectedIndexes();
        const QModelIndex corner = chosen.isEmpty() ? QModelIndex() : std::ranges::min(chosen, std::less<>());
        attempt(tr("Paste"), [&](SpecimenSheet& sheet) {
            SpecimenSheet after = sheet;
            const SpecimenSheet::Pasted pasted =
                after.paste(text, std::max(0, corner.row()), std::max(0, corner.column()));
            const bool oneValue = !pasted.byName && pasted.filledRows == 1 && !text.contains('\t');
            // One value fills all the chosen cells, as in a spreadsheet.
            for (const QModelIndex& cell : oneValue ? chosen : QModelIndexList())
                after.paste(text, cell.row(), cell.column());
            const ImageList asked = m_document.project().images;
            // An import may finish while the question is open.
            if (oneValue || (confirmPaste(this, sheet, after, pasted) && m_document.project().images == asked))
                sheet = after;
            else
                sheet = SpecimenSheet(m_document.project());
        });
    }

    /// The parts of the chosen row's path, each as an example of what it would fill the column with.
    void listNameParts(QMenu& menu)
    {
        menu.clear();
        const Path& path = m_document.project().images.at(std::max(0, currentIndex().row()))->source.path;
        for (int part = -3; part < 12; ++part) {
            const QString example = namePart(path, part).replace('&', "&&");
            if (example.isEmpty())
                continue;
            const QString text = part == -1 ? tr("Its folder: %1").arg(example)
                                 : part < 0 ? tr("A folder above: %1").arg(example)
                                            : tr("Part %1 of its name: %2").arg(QString::number(part + 1), example);
            menu.addAction(text, this, [this, part, own = column()] {
                attempt(tr("Fill from names"), [=](SpecimenSheet& sheet) { sheet.fillFromNames(own, part); });
            });
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::Paste))
            return paste();
        if (!event->matches(QKeySequence::Delete))
            return Table::keyPressEvent(event);
        attempt(tr("Clear cells"), [chosen = selectedIndexes()](SpecimenSheet& sheet) {
            for (const QModelIndex& cell : chosen)
                sheet.setCell(cell.row(), cell.column(), {});
        });
    }

    bool event(QEvent* event) override
    {
        // Typing into a cell must not set off the tools' keys.
        if (const auto* key = dynamic_cast<QKeyEvent*>(event);
            event->type() == QEvent::ShortcutOverride &&
            !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
        return Table::event(event);
    }

private:
    int column() const { return currentIndex().isValid() ? currentIndex().column() : m_model->columnCount() - 1; }
    QString columnName() const { return m_model->headerData(column(), Qt::Horizontal, Qt::DisplayRole).toString(); }

    std::optional<QString> askForName(const QString& title, const QString& old)
    {
        bool accepted = false;
        const QString name = QInputDialog::getText(
            this, title, tr("Its name, such as species, accession or treatment:"), QLineEdit::Normal, old, &accepted);
        return accepted ? std::optional(name) : std::nullopt;
    }

    bool attempt(const QString& undoText, const std::function<void(SpecimenSheet&)>& change)
    {
        try {
            m_model->edit(undoText, change);
            setFocus();
            return true;
        } catch (const Error& error) {
            tell(this, translated(error.message()));
            return false;
        }
    }

    const Document& m_document;
    SpecimenModel* m_model;
};

} // namespace

QWidget* makeSpecimenTable(Workspace& workspace)
{
    auto* table = new SpecimenTable(workspace.document);
    const auto action = [=](const char* name, const QString& text, const QString& help, void (SpecimenTable::*run)()) {
        auto* made = new QAction(text, table);
        made->setObjectName(name);
        made->setToolTip(tooltipOf(help));
        if (run)
            QObject::connect(made, &QAction::triggered, table, run);
        return made;
    };
    QAction* add =
        action("addColumn", SpecimenTable::tr("Add a column…"),
               SpecimenTable::tr("Your own columns go into every exported table."), &SpecimenTable::addColumn);
    QAction* paste = action("pasteSpecimens", SpecimenTable::tr("Paste"),
                            SpecimenTable::tr("Copy cells in a spreadsheet. With a heading, and a column of image "
                                              "names, each row finds its image."),
                            &SpecimenTable::paste);
    QAction* fill =
        action("fillFromNames", SpecimenTable::tr("Fill from names"),
               SpecimenTable::tr("Fill the chosen column from a folder, or from part of the file names."), nullptr);
    QAction* rename = action("renameColumn", SpecimenTable::tr("Rename…"),
                             SpecimenTable::tr("Rename the chosen column."), &SpecimenTable::renameColumn);
    QAction* remove = action("removeColumn", SpecimenTable::tr("Remove"),
                             SpecimenTable::tr("Remove the chosen column."), &SpecimenTable::removeColumn);
    auto* parts = new QMenu(table);
    parts->setObjectName("nameParts");
    fill->setMenu(parts);
    QObject::connect(parts, &QMenu::aboutToShow, table, [=] { table->listNameParts(*parts); });

    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(rowOf({buttonFor(add), buttonFor(paste), buttonFor(fill), buttonFor(rename), buttonFor(remove)}));
    layout->addWidget(table);
    keepFresh(view, workspace, Change::Specimens, [=] {
        for (QAction* each : {add, paste})
            each->setEnabled(table->model()->rowCount() > 0);
        for (QAction* each : {fill, rename, remove})
            each->setEnabled(table->model()->columnCount() > 0);
    });
    return view;
}

} // namespace nervure::ui
