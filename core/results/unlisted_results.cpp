#include "core/results/unlisted_results.h"

#include "core/formats/recipe_file.h"
#include "core/results/output_folder.h"
#include "core/storage/json_file.h"

namespace nervure {
namespace {

namespace fs = std::filesystem;

/// It is in Nervure's own layout, and no younger than the table that is written last.
bool isUnchangedRecipe(const Path& root)
{
    constexpr std::chrono::seconds timeToCopy(2);
    const Path file = root / OutputFolder::recipeName;
    std::error_code unfinished;
    const auto finished = fs::last_write_time(root / imagesTableName, unfinished);
    return jsonBytes(readJsonObject(file)) == readBytes(file, OutputFolder::recipeName) &&
           (unfinished || fs::last_write_time(file) <= finished + timeToCopy);
}

} // namespace

std::vector<Path> unchangedFilesIn(const Path& root, const Path& scratch)
{
    ResultStore store(root);
    std::vector<Path> names;
    for (const ImageResult& result : store.results())
        for (const ResultFile& file : result.files)
            if (file.isIn(root))
                names.push_back(file.path());
    Recipe recipe;
    try {
        recipe = readRecipe(root / OutputFolder::recipeName);
    } catch (const Error&) {
        return names;
    }
    if (isUnchangedRecipe(root))
        names.emplace_back(OutputFolder::recipeName);
    writeSummaries(scratch, store.resultsInPlace(), recipe, store, {});
    for (const Path& name : summaryFiles())
        if (hashIfReadable(root / name) == hashOfFile(scratch / name))
            names.push_back(name);
    fs::remove_all(scratch);
    return names;
}

} // namespace nervure
