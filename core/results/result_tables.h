#pragma once

#include "core/formats/trait_tables.h"
#include "core/results/flags.h"
#include "core/results/result_store.h"

namespace nervure {

constexpr const char* imagesTableName = "images.csv";
constexpr const char* reportName = "report.html";

/// The files that are about the whole batch, recipe apart. The last is `images.csv`.
std::vector<Path> summaryFiles();

/// Writes them all into `folder`, an image's rows at a time. Rejected images have no rows of traits.
void writeSummaries(const Path& folder, const std::vector<ImageResult>& results, const Recipe& recipe,
                    ResultStore& store, const JobContext& job);

/// For the specimen columns of a recipe's images. Throws if one has the name of another column.
TraitTables traitTablesFor(const Recipe& recipe, Edition edition = Edition::Current);

} // namespace nervure
