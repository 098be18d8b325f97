#pragma once

#include "core/project/project.h"

#include <QStringList>

namespace nervure {

/// Tells which images a name in a user's table means, whatever its case, its extension and the folders before it.
class ImageNames {
public:
    explicit ImageNames(const ImageList& images);

    /// Their positions in the list. Empty if it names none.
    std::set<size_t> meantBy(const QString& name) const;

private:
    std::map<QString, std::set<size_t>> m_whole;
    std::map<QString, std::set<size_t>> m_partial;
    std::vector<QString> m_paths;
};

/// Text from the clipboard, as cells.
struct PastedTable {
    std::vector<QStringList> rows;
    std::optional<qsizetype> nameColumn; ///< The one that names images.
    QStringList heading;                 ///< Only with such a column. It and any title above it are not among the rows.

    /// Tabs part the cells. So do commas or semicolons, if that gives a column of names.
    static PastedTable of(const QString& text, const ImageNames& names);

    qsizetype width() const;
};

} // namespace nervure
