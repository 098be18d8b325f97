#include "core/run/accepted_results.h"

#include "core/formats/recipe_file.h"
#include "core/results/output_folder.h"
#include "core/results/result_keys.h"

#include <algorithm>
#include <set>

namespace nervure {
namespace {

/// What a person has vouched for in a folder.
struct Earlier {
    std::vector<ImageResult> results;
    Recipe recipe;

    static Earlier in(const Path& folder, const JobContext& job)
    {
        if (!OutputFolder::holdsResults(folder) || !ResultStore::exists(folder))
            return {};
        std::vector<ImageResult> results = ResultStore(folder).resultsInPlace(job);
        std::erase_if(results, [](const ImageResult& result) {
            return result.failed() ||
                   (result.verdict != Verdict::Accepted && result.doneLeaves == 0 && result.rejectedLeaves.empty());
        });
        return results.empty() ? Earlier() : Earlier{std::move(results), readRecipe(folder / OutputFolder::recipeName)};
    }
};

bool isPictureOf(const ImageTask& task, const ImageResult& result, const JobContext& job)
{
    if (!task.pixelHash.empty())
        return task.pixelHash == result.pixelHash;
    try {
        // New tags make another file of the same picture.
        return (task.source.page == result.source.page && hashOfFile(task.source.path, job) == result.fileHash) ||
               task.read(job).pixelHash == result.pixelHash;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void adoptFinishedWork(const Path& folder, const std::vector<ImageTask>& tasks, Recipe& recipe)
{
    const Earlier earlier = Earlier::in(folder, {});
    std::set<std::string> inProject;
    std::ranges::transform(tasks, std::inserter(inProject, inProject.end()), &ImageTask::pixelHash);
    for (const ImageResult& result : earlier.results) {
        const auto record = earlier.recipe.images.find(result.pixelHash);
        if (record == earlier.recipe.images.end() || inProject.contains(result.pixelHash))
            continue;
        const ImageEdits& before = record->second.edits;
        ImageEdits& now = recipe.images.try_emplace(result.pixelHash, record->second).first->second.edits;
        if (now == ImageEdits() || (before.hasStoredLeaves() && !now.hasStoredLeaves()))
            now = before;
    }
}

std::vector<ImageResult> acceptedResultsToKeep(const Path& folder, const std::vector<ImageTask>& tasks,
                                               const Recipe& recipe, const JobContext& job)
{
    Earlier earlier = Earlier::in(folder, job);
    const StageKeyMaker before(earlier.recipe);
    const StageKeyMaker now(recipe);
    const ResultKeys keys(recipe);
    std::vector<ImageResult> kept;
    for (ImageResult& result : earlier.results) {
        const std::string& hash = result.pixelHash;
        const ImageTask* task = taskNamed(tasks, result.name());
        const ImageEdits edits = recipe.editsFor(hash);
        if (!task || result.verdict != Verdict::Accepted || result.finished() || result.recipeKey == keys.of(hash) ||
            edits != earlier.recipe.editsFor(hash))
            continue;
        const std::optional<Scale> scale =
            recipe.scaleFor({.scale = task->pixelHash.empty() ? result.scale : task->scale, .pixelHash = hash});
        // One that would come out the same is done again, and so gets any new kinds of file.
        const bool staysTheSame = !result.kept && result.version == NERVURE_VERSION &&
                                  recipe.settings.readRulers == earlier.recipe.settings.readRulers &&
                                  before.of(hash, result.scale, edits).traits == now.of(hash, scale, edits).traits;
        if (staysTheSame || !isPictureOf(*task, result, job))
            continue;
        result.scale = recipe.reportsInPixels(hash) ? std::nullopt : scale;
        result.compareScaleWith(result.contradictedScale);
        result.source.path = task->source.path;
        result.missing = false;
        result.kept = true;
        kept.push_back(std::move(result));
    }
    return kept;
}

} // namespace nervure
