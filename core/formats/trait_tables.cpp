#include "core/formats/trait_tables.h"

#include "core/base/error.h"
#include "core/formats/first_columns.h"
#include "core/traits/columns.h"

#include <QString>

#include <algorithm>
#include <span>

namespace nervure {
namespace {

struct Heading {
    std::string name;
    std::string unit;
    std::string meaning;
};

template <class Row>
constexpr bool hasScaleColumn = std::is_base_of_v<MeshTraits, Row>;
template <class Row>
constexpr bool hasReasons = !std::is_same_v<Row, AreoleTraits>;
template <class Row>
constexpr bool hasWarnings = std::is_same_v<Row, LeafTraits>;

template <class Row>
const std::vector<Column<Row>>& columnsIn(Edition edition)
{
    static const auto first = [] {
        std::vector<Column<Row>> columns = columnsOf<Row>();
        std::erase_if(columns, [](const Column<Row>& column) { return !firstMeaningOf(column); });
        for (Column<Row>& column : columns)
            column.meaning = firstMeaningOf(column);
        return columns;
    }();
    return edition == Edition::First ? first : columnsOf<Row>();
}

template <class Row>
std::vector<Heading> headingsOf(const std::vector<std::string>& specimenColumns, Edition edition)
{
    std::vector<Heading> headings{{"image", "", "The image's name."}};
    for (const std::string& name : specimenColumns)
        headings.push_back({specimenHeadingOf(name, edition), "",
                            name == leafNameColumn ? "The name that you gave the leaf." : "One of your own columns."});
    for (const Column<Row>& column : columnsIn<Row>(edition))
        for (int inMm = 0; inMm <= (column.needsScale() ? 1 : 0); ++inMm)
            headings.push_back(
                {column.name(inMm != 0), column.symbol(inMm != 0), std::string(column.label) + ". " + column.meaning});
    if (hasScaleColumn<Row>)
        headings.push_back(
            {"um_per_px", "µm", "The side of a pixel. Empty if unknown, as are all the columns in millimetres."});
    if (hasWarnings<Row>)
        headings.push_back({"warnings", "", "What to check before you use the row."});
    if (hasReasons<Row>)
        headings.push_back({"empty_because", "", "The traits that the image cannot support, and why."});
    return headings;
}

std::vector<Heading> headingsOf(TraitTable table, const std::vector<std::string>& specimenColumns, Edition edition)
{
    const std::array makers{headingsOf<LeafTraits>, headingsOf<VeinTraits>, headingsOf<AreoleTraits>,
                            headingsOf<RegionTraits>};
    return makers.at(static_cast<size_t>(table))(specimenColumns, edition);
}

CsvCell cellOf(const Value& value)
{
    if (!value.isNumber())
        return CsvCell::text(value.word() ? value.word() : "");
    // Counts of pixels have more digits than measurements are given.
    return value.number == std::floor(value.number) ? CsvCell::count(static_cast<int64_t>(value.number))
                                                    : CsvCell::number(value.number);
}

/// Such as "angle, side: it has no parent".
template <class Row>
std::string reasonsOf(const Row& row, bool hasScale, Edition edition)
{
    std::vector<std::pair<std::string_view, std::string>> reasons;
    if (!hasScale && hasScaleColumn<Row>)
        reasons.emplace_back("the scale is unknown", "all in mm");
    for (const Column<Row>& column : columnsIn<Row>(edition)) {
        const char* reason = (row.*column.field).whyEmpty();
        if (!reason)
            continue;
        if (const auto known = std::ranges::find(reasons, reason, [](const auto& each) { return each.first; });
            known != reasons.end())
            known->second.append(", ").append(column.stem);
        else
            reasons.emplace_back(reason, column.stem);
    }
    std::string text;
    for (const auto& [reason, stems] : reasons)
        text.append(text.empty() ? "" : "; ").append(stems).append(": ").append(reason);
    return text;
}

template <class Row>
std::vector<CsvCell> cellsOf(const Row& row, const std::optional<Scale>& scale, Edition edition)
{
    std::vector<CsvCell> cells;
    cells.reserve(2 * columnsOf<Row>().size());
    for (const Column<Row>& column : columnsIn<Row>(edition)) {
        const Value& value = row.*column.field;
        cells.push_back(cellOf(value));
        if (column.needsScale())
            cells.push_back(scale && value.isNumber() ? CsvCell::number(column.converted(value.number, scale))
                                                      : CsvCell{});
    }
    if (hasScaleColumn<Row>)
        cells.push_back(scale ? CsvCell::number(scale->umPerPx) : CsvCell{});
    if constexpr (hasWarnings<Row>) {
        std::string text;
        for (const char* warning : row.warnings)
            text.append(text.empty() ? "" : " ").append(warning);
        cells.push_back(CsvCell::text(text));
    }
    if (hasReasons<Row>)
        cells.push_back(CsvCell::text(reasonsOf(row, scale.has_value(), edition)));
    return cells;
}

} // namespace

std::vector<std::string> specimenColumnsOf(const std::vector<Specimen>& specimens)
{
    std::vector<std::string> names;
    for (const Specimen& specimen : specimens)
        for (const auto& [name, value] : specimen)
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
    return names;
}

std::string specimenValue(const Specimen& specimen, const std::string& column)
{
    const auto entry = std::ranges::find(specimen, column, &Specimen::value_type::first);
    return entry == specimen.end() ? std::string() : entry->second;
}

Specimen withOwnValues(Specimen ofImage, const Specimen& ofLeaf)
{
    for (const auto& [column, value] : ofLeaf) {
        if (const auto shared = std::ranges::find(ofImage, column, &Specimen::value_type::first);
            shared != ofImage.end())
            shared->second = value;
        else
            ofImage.emplace_back(column, value);
    }
    return ofImage;
}

bool isSameColumn(const std::string& a, const std::string& b)
{
    const auto keyOf = [](const std::string& name) {
        return QString::fromStdString(name).simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return keyOf(a) == keyOf(b);
}

bool isBuiltInColumn(const std::string& name, Edition edition)
{
    for (size_t table = 0; table < traitTableNames.size(); ++table)
        for (const Heading& heading : headingsOf(static_cast<TraitTable>(table), {}, edition))
            if (isSameColumn(name, heading.name))
                return true;
    return false;
}

std::string specimenHeadingOf(const std::string& name, Edition edition)
{
    return isBuiltInColumn(name, edition) ? "specimen_" + name : name;
}

void requireFreeColumnName(const std::string& name, const std::vector<std::string>& others, Edition edition)
{
    if (isSameColumn(name, ""))
        throw Error(NERVURE_TR("A column needs a name."));
    if (isBuiltInColumn(name, edition) ||
        std::ranges::any_of(others, [&](const std::string& other) { return isSameColumn(name, other); }))
        throw Error(NERVURE_TR("The tables already have a column called %1. Choose another name."), {name});
}

std::string csvRowsOf(std::span<const LeafRecord> leaves, TraitTable table, const std::optional<Scale>& scale,
                      const std::string& start, Edition edition)
{
    std::string text;
    const auto addRows = [&](const auto& rows) {
        for (const auto& row : rows)
            appendCsvRow(text.append(start), cellsOf(row, scale, edition));
    };
    for (const LeafRecord& leaf : leaves) {
        if (leaf.verdict == Verdict::Rejected)
            continue;
        switch (table) {
        case TraitTable::Leaves:
            addRows(std::span(&leaf.traits, 1));
            break;
        case TraitTable::Veins:
            addRows(leaf.veinRows);
            break;
        case TraitTable::Areoles:
            addRows(leaf.areoleRows);
            break;
        case TraitTable::Regions:
            addRows(leaf.regionRows);
            break;
        }
    }
    return text;
}

std::string TraitTables::rowsOf(const std::string& image, const Specimen& specimen, const LeafTable& leaves,
                                TraitTable table, const std::optional<Scale>& scale) const
{
    std::string text;
    for (const LeafRecord& leaf : leaves) {
        std::string start = CsvCell::text(image).field + ',';
        const Specimen own = withOwnValues(specimen, leaf.specimen);
        for (const std::string& column : m_specimenColumns)
            start += CsvCell::text(specimenValue(own, column)).field + ',';
        text += csvRowsOf({&leaf, 1}, table, scale, start, m_edition);
    }
    return text;
}

QByteArray TraitTables::heading(TraitTable table) const
{
    const std::vector<Heading> headings = headingsOf(table, m_specimenColumns, m_edition);
    std::vector<std::string_view> names(headings.size());
    std::ranges::transform(headings, names.begin(), &Heading::name);
    return CsvTable(names).bytes();
}

QByteArray TraitTables::dictionary() const
{
    CsvTable table({"table", "column", "unit", "meaning"});
    for (size_t index = 0; index < traitTableNames.size(); ++index)
        for (const auto& [name, unit, meaning] :
             headingsOf(static_cast<TraitTable>(index), m_specimenColumns, m_edition))

            table.addRow({CsvCell::text(traitTableNames.at(index)), CsvCell::text(name), CsvCell::text(unit),
                          CsvCell::text(meaning)});
    return table.bytes();
}

} // namespace nervure
