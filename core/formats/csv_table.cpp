#include "core/formats/csv_table.h"

#include "core/base/message.h"

#include <QRegularExpression>

#include <algorithm>

namespace nervure {
namespace {

/// With either decimal mark, or just a sign, as for a treatment. A spreadsheet runs none of these.
bool isPlainNumber(std::string_view text)
{
    static const QRegularExpression number(R"(\A[+-]((\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?)?\z)");
    return number.match(QString::fromStdString(std::string(text))).hasMatch();
}

} // namespace

CsvCell CsvCell::text(std::string_view text)
{
    const bool looksLikeFormula = text.find_first_of("=+-@\t\r") == 0 && !isPlainNumber(text);
    std::string field = looksLikeFormula ? "'" : "";
    for (const char letter : text)
        field.append(letter == '"' ? 2 : 1, letter);
    const bool needsQuotes = field.find_first_of("\",;\t\r\n") != std::string::npos;
    return {needsQuotes ? '"' + field + '"' : field};
}

CsvCell CsvCell::number(std::optional<double> value)
{
    return {value ? formatNumber(*value, 7) : ""};
}

CsvTable::CsvTable(const std::vector<std::string_view>& columns)
{
    std::vector<CsvCell> header(columns.size());
    std::ranges::transform(columns, header.begin(), CsvCell::text);
    addRow(header);
}

void appendCsvRow(std::string& text, const std::vector<CsvCell>& cells)
{
    for (const CsvCell& cell : cells)
        text.append(cell.field).push_back(&cell == &cells.back() ? '\n' : ',');
}

QByteArray CsvTable::bytes() const
{
    return "\xef\xbb\xbf" + QByteArray::fromStdString(m_text);
}

} // namespace nervure
