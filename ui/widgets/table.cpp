#include "ui/widgets/table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace nervure::ui {

Table::Table(const char* name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setHighlightSections(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
}

void Table::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTableView::keyPressEvent(event);
    QModelIndexList cells = selectedIndexes();
    std::ranges::sort(cells, std::less<>());
    QString text;
    for (qsizetype i = 0; i < cells.size(); ++i)
        text += (i == 0 ? "" : cells[i].row() == cells[i - 1].row() ? "\t" : "\n") + cells[i].data().toString();
    QGuiApplication::clipboard()->setText(text);
}

} // namespace nervure::ui
