#pragma once

#include <QByteArray>

#include <optional>
#include <string>
#include <vector>

namespace nervure {

/// One field, ready to be written. Text stays text in a spreadsheet, and numbers ignore the locale.
struct CsvCell {
    static CsvCell text(std::string_view text);
    static CsvCell count(int64_t count) { return {std::to_string(count)}; }
    /// Empty if there is no value.
    static CsvCell number(std::optional<double> value);

    std::string field;
};

void appendCsvRow(std::string& text, const std::vector<CsvCell>& cells);

class CsvTable {
public:
    explicit CsvTable(const std::vector<std::string_view>& columns);

    void addRow(const std::vector<CsvCell>& cells) { appendCsvRow(m_text, cells); }
    /// UTF-8 with a byte order mark, without which Excel garbles accents.
    QByteArray bytes() const;

private:
    std::string m_text;
};

} // namespace nervure
