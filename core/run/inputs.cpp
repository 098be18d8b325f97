#include "core/run/inputs.h"

#include "core/codecs/image_decoder.h"
#include "core/codecs/image_format.h"
#include "core/results/output_folder.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>

namespace nervure {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> visibleEntriesOf(const Path& folder, const Path& top)
{
    std::vector<fs::directory_entry> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure))
        if (!displayName(*entry).starts_with('.'))
            entries.push_back(*entry);
    if (failure)
        throw Error(NERVURE_TR("The folder %1, or one inside it, cannot be read: %2."),
                    {displayPath(top), failure.message()});
    std::ranges::sort(entries);
    return entries;
}

/// A folder's name may have a dot too, as "site.2021" has.
bool isNamedAsAFile(const Path& path)
{
    static const QRegularExpression extension(R"(\A\.[a-zA-Z]{1,4}\z)");
    return extension.match(toQString(path.extension())).hasMatch();
}

} // namespace

std::vector<Path> imageFilesBelow(const Path& folder, const JobContext& job)
{
    std::vector<Path> files;
    std::set<Path> entered;
    // Links wait until the end, so that a folder that can be reached both ways has its own name.
    for (std::deque<Path> waiting{folder}; !waiting.empty();) {
        const Path current = waiting.front();
        waiting.pop_front();
        if (!entered.insert(resolved(current)).second)
            continue;
        for (const fs::directory_entry& entry : visibleEntriesOf(current, folder)) {
            job.throwIfCancelled();
            std::error_code ignored;
            if (!entry.is_directory(ignored)) {
                if (hasImageExtension(entry) || (!entry.exists(ignored) && !isNamedAsAFile(entry)))
                    files.push_back(entry);
            } else if (OutputFolder::isLayerOfResults(resolved(entry))) {
                continue;
            } else if (!entry.is_symlink(ignored)) {
                waiting.push_front(entry);
            } else if (!isWithin(folder, entry) && !isWithin(current, entry)) {
                // A link upwards is a loop, and would also bring in all that lies beside the folder.
                waiting.push_back(entry);
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<ImageSource> listImages(const std::vector<Path>& inputs, const std::vector<Path>& skippedFolders,
                                    const JobContext& job)
{
    std::vector<ImageSource> images;
    std::set<Path> seen;
    const auto addPages = [&](const Path& file, const Path& name) {
        job.throwIfCancelled();
        if (!seen.insert(resolved(fs::absolute(file).parent_path()) / file.filename()).second)
            return;
        for (int page = 0, pages = countPages(file); page < pages; ++page)
            images.push_back({file, (toQString(name) + pageSuffix(page)).toStdString(), page});
    };
    for (const Path& input : inputs) {
        std::error_code ignored;
        if (!isThere(input))
            throw Error(NERVURE_TR("%1: there is no such file or folder."), {displayPath(input)});
        if (!fs::is_directory(input, ignored)) {
            addPages(input, input.filename());
            continue;
        }
        for (const Path& file : imageFilesBelow(input, job))
            if (std::ranges::none_of(skippedFolders, [&](const Path& skipped) {
                    return isWithin(file, skipped) && !isWithin(input, skipped);
                }))
                addPages(file, file.lexically_relative(input));
    }
    std::ranges::stable_sort(images, {}, &ImageSource::name);
    return images;
}

void requireAnyImage(const std::vector<ImageSource>& images)
{
    if (images.empty())
        throw Error(NERVURE_TR("There are no TIFF, PNG, JPEG, WebP, HEIC, BMP or JPEG 2000 images there."));
}

} // namespace nervure
