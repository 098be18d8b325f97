#include "core/results/result_tables.h"

#include "core/platform/threads.h"
#include "core/results/report.h"

#include <fstream>

namespace nervure {
namespace {

constexpr const char* dictionaryName = "columns.csv";

/// The tables of 0.2.0 are known to be Nervure's own by being written again as they were.
Edition editionOf(std::span<const ImageResult> results)
{
    return !results.empty() &&
                   std::ranges::all_of(results, [](const ImageResult& image) { return image.version == "0.2.0"; })
               ? Edition::First
               : Edition::Current;
}

QByteArray imagesCsv(const std::vector<ImageResult>& results, const std::vector<std::vector<Flag>>& flags)
{
    const bool isCurrent = editionOf(results) == Edition::Current;
    std::vector<std::string_view> columns{"image",        "status", "message", "um_per_px",
                                          "scale_source", "leaves", "flags",   "review"};
    if (isCurrent)
        columns.insert(columns.end(), {"specimen_kind", "leaves_done", "leaves_rejected"});
    CsvTable table(columns);
    for (size_t index = 0; const ImageResult& image : results) {
        std::string names;
        for (const Flag& flag : flags[index++])
            names.append(names.empty() ? "" : "; ").append(flag.name());
        std::vector row{CsvCell::text(image.name()),
                        CsvCell::text(image.failed() ? "failed" : "ok"),
                        CsvCell::text((image.failed() ? image.failure : image.remark).english()),
                        image.scale ? CsvCell::number(image.scale->umPerPx) : CsvCell{},
                        CsvCell::text(image.scale ? scaleSourceKey(image.scale->source) : "unknown"),
                        CsvCell::count(std::ssize(image.leaves)),
                        CsvCell::text(names),
                        CsvCell::text(verdictKeys.at(static_cast<size_t>(image.verdict)))};
        std::string rejected;
        for (const auto& [number, reason] : image.rejectedLeaves)
            rejected.append(rejected.empty() ? "" : "; ")
                .append(std::to_string(number))
                .append(reason.empty() ? "" : ": ")
                .append(reason);
        if (isCurrent)
            row.insert(row.end(), {CsvCell::text(image.kind == SpecimenKind::Unknown ? "" : choiceOf(image.kind).key),
                                   CsvCell::count(image.doneLeaves), CsvCell::text(rejected)});
        table.addRow(row);
    }
    return table.bytes();
}

void writeTraitTables(const Path& folder, std::span<const ImageResult> results, const Recipe& recipe,
                      ResultStore& store, const JobContext& job)
{
    constexpr size_t tableCount = traitTableNames.size();
    const TraitTables tables = traitTablesFor(recipe, editionOf(results));
    std::array<std::ofstream, tableCount> files;
    const auto writeEach = [&](const auto& write) {
        for (size_t table = 0; table < tableCount; ++table)
            if (write(table); !files[table])
                refuseWrite(folder / traitTableNames.at(table), {errno, std::generic_category()});
    };
    writeEach([&](size_t table) {
        files[table].open(folder / traitTableNames.at(table), std::ios::binary);
        files[table] << tables.heading(static_cast<TraitTable>(table)).toStdString();
    });

    // An image for each thread at a time, so that no collection is too large for the memory.
    const size_t atOnce = threadCount();
    for (size_t first = 0; first < results.size(); first += atOnce) {
        const std::span some = results.subspan(first, std::min(atOnce, results.size() - first));
        std::vector<std::function<LeafTable()>> fetched;
        for (const ImageResult& result : some)
            fetched.push_back(store.fetchLeaves(result));
        std::vector<std::array<std::string, tableCount>> rows(some.size());
        parallelFor(some.size(), job.silent(), [&](size_t index) {
            const ImageResult& result = some[index];

            const LeafTable leaves = fetched[index]();
            for (size_t table = 0; table < tableCount; ++table)
                rows[index][table] = tables.rowsOf(result.name(), recipe.specimenFor(result.pixelHash), leaves,
                                                   static_cast<TraitTable>(table), result.scale);
        });
        for (const auto& own : rows)
            writeEach([&](size_t table) { files[table] << own[table]; });
        job.report(static_cast<double>(first + some.size()) / static_cast<double>(results.size()));
    }
    writeEach([&](size_t table) { files[table].close(); });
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
    writer.write(folder / dictionaryName, traitTablesFor(recipe, editionOf(results)).dictionary());
    writeTraitTables(folder, results, recipe, store, job);
    writer.write(folder / reportName, reportOf(results, flags, recipe, store));
    writer.write(folder / imagesTableName, imagesCsv(results, flags));
}

TraitTables traitTablesFor(const Recipe& recipe, Edition edition)
{
    std::vector<Specimen> specimens;
    specimens.reserve(recipe.images.size());
    for (const auto& [hash, record] : recipe.images)
        specimens.push_back(record.specimen);
    for (const auto& [hash, record] : recipe.images)
        std::ranges::transform(record.edits.notes, std::back_inserter(specimens), &LeafNote::specimen);
    std::vector<std::string> columns = specimenColumnsOf(specimens);
    std::ranges::stable_partition(
        columns, [&](const std::string& column) { return edition == Edition::Current && column == leafNameColumn; });
    // A name that was free when the user chose it must not stop an export.
    for (const std::string& column : columns)
        requireFreeColumnName(column, {}, Edition::First);
    return {columns, edition};
}

} // namespace nervure
