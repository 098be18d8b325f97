#include "core/io/csv_table.h"

#include "core/base/message.h"

#include <algorithm>

namespace nervure {

CsvCell CsvCell::text(std::string_view text)
{
    const bool looksLikeFormula = text.find_first_of("=+-@\t\r") == 0;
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

void CsvTable::addRow(const std::vector<CsvCell>& cells)
{
    for (const CsvCell& cell : cells)
        m_text.append(cell.field).push_back(&cell == &cells.back() ? '\n' : ',');
}

QByteArray CsvTable::bytes() const
{
    return "\xef\xbb\xbf" + QByteArray::fromStdString(m_text);
}

} // namespace nervure
