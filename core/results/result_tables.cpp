#include "core/results/result_tables.h"

#include "core/results/report.h"

#include <fstream>

namespace nervure {
namespace {

constexpr const char* dictionaryName = "columns.csv";

QByteArray imagesCsv(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags)
{
    CsvTable table({"image", "status", "message", "um_per_px", "scale_source", "leaves", "flags", "review"});
    for (size_t index = 0; const ImageResult& image : results) {
        std::string names;
        for (const Flag& flag : flags[index++])
            names.append(names.empty() ? "" : "; ").append(flag.name());
        table.addRow({CsvCell::text(image.name()), CsvCell::text(image.failed() ? "failed" : "ok"),
                      CsvCell::text((image.failed() ? image.failure : image.remark).english()),
                      image.scale ? CsvCell::number(image.scale->umPerPx) : CsvCell{},
                      CsvCell::text(image.scale ? scaleSourceKey(image.scale->source) : "unknown"),
                      CsvCell::count(std::ssize(image.leaves)), CsvCell::text(names),
                      CsvCell::text(verdictKeys.at(static_cast<size_t>(image.verdict)))});
    }
    return table.bytes();
}

void writeTraitTable(const Path& folder, TraitTable table, const std::vector<ImageResult>& results,
                     const Recipe& recipe, ResultStore& store, const JobContext& job)
{
    const TraitTables tables = traitTablesFor(recipe);
    const Path path = folder / traitTableNames.at(static_cast<size_t>(table));
    std::ofstream file(path, std::ios::binary);
    file << tables.heading(table).toStdString();
    for (const ImageResult& result : results) {
        job.throwIfCancelled();
        if (result.verdict == Verdict::Rejected || !file)
            continue;
        const std::string start = tables.startOfRows(result.name(), recipe.specimenFor(result.pixelHash));
        const std::string rows = store.rowsOf(result, table);
        for (size_t from = 0, end = 0; (end = rows.find('\n', from)) != std::string::npos; from = end + 1)
            file << start << std::string_view(rows).substr(from, end + 1 - from);
    }
    if (file.close(); !file)
        refuseWrite(path, {errno, std::generic_category()});
}

} // namespace

std::vector<Path> summaryFiles()
{
    std::vector<Path> files(traitTableNames.begin(), traitTableNames.end());
    files.insert(files.end(), {dictionaryName, reportName, imagesTableName});
    return files;
}

void writeSummaries(const Path& folder, const std::vector<ImageResult>& results, const Recipe& recipe,
                    ResultStore& store, const JobContext& job)
{
    const FileWriter writer;
    const auto flags = flagsOf(results);
    writer.write(folder / dictionaryName, traitTablesFor(recipe).dictionary());
    for (size_t table = 0; table < traitTableNames.size(); ++table)
        writeTraitTable(folder, static_cast<TraitTable>(table), results, recipe, store,
                        job.step(table, traitTableNames.size()));
    writer.write(folder / reportName, reportOf(results, flags, recipe, store));
    writer.write(folder / imagesTableName, imagesCsv(results, flags));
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
