#include "core/results/replaced_pictures.h"

#include "core/formats/recipe_file.h"
#include "core/results/output_folder.h"

namespace nervure {
namespace {

std::vector<ImageResult> replacedAmong(const std::vector<ImageResult>& all)
{
    std::set<std::string> redone;
    for (const ImageResult& result : all)
        if (result.staged && !result.failed())
            redone.insert(result.pixelHash);
    std::vector<ImageResult> replaced;
    // A staged result follows the one that it replaces.
    for (size_t index = 0; index + 1 < all.size(); ++index) {
        const ImageResult& before = all[index];
        const ImageResult& now = all[index + 1];
        if (before.name() == now.name() && !before.failed() && before.fileHash != now.fileHash &&
            before.pixelHash != now.pixelHash && !redone.contains(before.pixelHash))
            replaced.push_back(before);
    }
    return replaced;
}

} // namespace

Message keepReplacedPictures(const Path& root, const std::vector<ImageResult>& all, ResultStore& store,
                             const JobContext& job)
{
    const std::vector<ImageResult> replaced = replacedAmong(all);
    if (replaced.empty())
        return {};
    Path folder;
    for (int number = 1; folder.empty() || isThere(folder); ++number)
        folder = root / ("replaced-" + std::to_string(number));
    const FileWriter writer;
    const auto copy = [&](const Path& name) {
        job.throwIfCancelled();
        if (isThere(root / name))
            writer.write(folder / name, readBytes(root / name, displayPath(name)));
    };
    copy(OutputFolder::recipeName);
    for (const ImageResult& result : replaced)
        for (const ResultFile& file : result.files)
            copy(file.path());
    writeSummaries(folder, replaced, readRecipe(root / OutputFolder::recipeName), store, job);
    return {NERVURE_TR("Images that are now other pictures than before: %1, such as %2. The results of the earlier "
                       "pictures have been kept in %3."),
            {std::to_string(replaced.size()), replaced.front().name(), displayPath(folder)}};
}

} // namespace nervure
