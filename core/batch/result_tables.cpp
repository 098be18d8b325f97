#include "core/batch/result_tables.h"

#include "core/io/csv_table.h"

namespace nervure {

QByteArray imagesCsv(const std::vector<ImageResult>& results)
{
    CsvTable table({"image", "status", "message", "um_per_px", "scale_source", "leaves"});
    for (const ImageResult& image : results)
        table.addRow({CsvCell::text(image.name), CsvCell::text(image.failure.empty() ? "ok" : "failed"),
                      CsvCell::text((image.failure.empty() ? image.remark : image.failure).english()),
                      image.scale ? CsvCell::number(image.scale->umPerPx) : CsvCell{},
                      CsvCell::text(image.scale ? scaleSourceKey(image.scale->source) : "unknown"),
                      CsvCell::count(std::ssize(image.leaves))});
    return table.bytes();
}

TraitTables traitTablesFor(const Recipe& recipe)
{
    std::vector<Specimen> specimens;
    specimens.reserve(recipe.images.size());
    for (const auto& [hash, record] : recipe.images)
        specimens.push_back(record.specimen);
    const std::vector<std::string> columns = specimenColumnsOf(specimens);
    for (const std::string& column : columns)
        requireFreeColumnName(column, {});
    return TraitTables(columns);
}

} // namespace nervure
