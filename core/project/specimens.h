#pragma once

#include "core/project/pasted_table.h"

#include <QStringList>

namespace nervure {

/// The user's own columns for all of a project's images, to edit as one table and then take back.
class SpecimenSheet {
public:
    explicit SpecimenSheet(const Project& project);

    const std::vector<std::string>& columns() const { return m_columns; }
    const std::string& cell(size_t row, size_t column) const { return m_rows.at(row).at(column); }
    /// Only those whose cells have changed are new.
    ImageList images() const;

    // These throw an Error for a name that is blank or taken.
    void addColumn(const QString& name);
    void renameColumn(size_t column, const QString& name);
    void removeColumn(size_t column);
    void setCell(size_t row, size_t column, const QString& value);

    struct Pasted {
        int filledRows = 0;
        QStringList unknownNames;
        bool byName = false;
    };
    /// Takes cells as a spreadsheet copies them, or CSV. If any column holds image names, each row goes to its image,
    /// and a heading names the columns. Otherwise the block goes at the given cell. Throws if it does not fit.
    Pasted paste(const QString& text, size_t row, size_t column);

    /// A piece of an image's path: -1 is its folder, -2 that folder's, and 0 on are the words of its file's name.
    void fillFromNames(size_t column, int part);

private:
    /// Renames or removes the values that single leaves have in a column.
    void editOwnValues(const std::string& column, const std::optional<std::string>& newName);
    /// For each of the table's columns, the sheet's that it fills, if any.
    std::vector<std::optional<size_t>> columnsFor(const PastedTable& table, size_t column);
    Pasted pasteByName(const PastedTable& table, size_t column, const ImageNames& names);

    ImageList m_images;
    std::vector<std::string> m_columns;
    std::vector<std::vector<std::string>> m_rows;
};

/// Empty if the path has no such part.
QString namePart(const Path& path, int part);

} // namespace nervure
