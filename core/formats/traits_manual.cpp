#include "core/formats/traits_manual.h"

#include "core/formats/language.h"
#include "core/traits/columns.h"

#include <algorithm>
#include <span>

namespace nervure {
namespace {

template <class Row>
QString sectionOf(const QString& title, std::span<const Column<Row>> columns)
{
    const QString line = "| %1 | %2 | %3 |\n";
    QString text =
        "## " + title + "\n\n" +
        line.arg(translated(NERVURE_TR("Column")), translated(NERVURE_TR("Unit")), translated(NERVURE_TR("Meaning"))) +
        line.arg("---", "---", "---");
    //: A trait's name, and the sentences that say what it means.
    const QString meaning = translated(NERVURE_TR("%1. %2"));
    for (const Column<Row>& column : columns)
        text += line.arg(QString::fromStdString('`' + column.name(true) + '`'), QString(column.symbol(true)),
                         meaning.arg(translated(column.label), translated(column.meaning)));
    return text;
}

} // namespace

std::string traitsManual()
{
    const std::span leaves(columnsOf<LeafTraits>());
    const auto shared = std::ranges::find(leaves, &LeafTraits::area, &Column<LeafTraits>::field);
    //: The names of two files.
    const QString both = translated(NERVURE_TR("%1 and %2")).arg("leaves.csv", "regions.csv");
    return QStringList{sectionOf<LeafTraits>("leaves.csv", {leaves.begin(), shared}),
                       sectionOf<LeafTraits>(both, {shared, leaves.end()}),
                       sectionOf<VeinTraits>("veins.csv", columnsOf<VeinTraits>()),
                       sectionOf<AreoleTraits>("areoles.csv", columnsOf<AreoleTraits>())}
        .join('\n')
        .toStdString();
}

} // namespace nervure
