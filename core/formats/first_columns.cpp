#include "core/formats/first_columns.h"

#include <QStringList>

#include <map>

namespace nervure {

const char* firstMeaningOf(const ColumnInfo& column)
{
    static const QStringList stems =
        QStringList{"region", firstColumns.leaf, firstColumns.mesh, firstColumns.vein, firstColumns.areole}
            .join(' ')
            .remove('*')
            .split(' ');
    static const std::map<std::string_view, const char*> changed{
        {"vein_width_mean", "Across the mask, with each vein counted by its length."},
        {"secondaries", "Veins of order 2 that leave the midvein, on both sides."},
        {"secondary_spacing", "The mean distance along the midvein between neighbours on one side."},
        {"secondary_angle", "The mean angle between their first quarter and the midvein, towards its tip."},
        {"angle", "Between its first quarter and its parent, towards the parent's tip. With no base, the acute angle."},
        {"gap_length", "The part of its length that was bridged in a straight line."}};
    if (!stems.contains(column.stem))
        return nullptr;
    return changed.contains(column.stem) ? changed.at(column.stem) : column.meaning;
}

} // namespace nervure
