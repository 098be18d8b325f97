#pragma once

#include "core/io/trait_tables.h"

#include <QByteArray>

namespace nervure {

struct ImageResult {
    std::string name;
    Message failure; ///< Empty if the image was done.
    Message remark;  ///< Why an image that was done has no veins.
    std::optional<Scale> scale;
    std::vector<LeafTraits> leaves;
    TraitRows rows;
};

QByteArray imagesCsv(const std::vector<ImageResult>& results);
/// For the specimen columns of a recipe's images. Throws if one has the name of another column.
TraitTables traitTablesFor(const Recipe& recipe);

} // namespace nervure
