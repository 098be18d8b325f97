#include "core/batch/inputs.h"

#include "core/batch/output_folder.h"
#include "core/io/image_decoder.h"
#include "core/io/image_format.h"

#include <algorithm>

namespace nervure {

namespace fs = std::filesystem;

std::vector<Path> imageFilesBelow(const Path& folder, const JobContext& job)
{
    std::vector<Path> files;
    std::error_code failure;
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        job.throwIfCancelled();
        const bool isFolder = entry->is_directory(ignored);
        if (displayName(*entry).starts_with('.') || (isFolder && OutputFolder::isLayerOfResults(*entry)))
            entry.disable_recursion_pending();
        else if (!isFolder && hasImageExtension(*entry))
            files.push_back(*entry);
    }
    if (failure)
        throw Error(NERVURE_TR("The folder %1, or one inside it, cannot be read: %2."),
                    {displayPath(folder), failure.message()});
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
