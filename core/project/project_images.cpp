#include "core/project/project_images.h"

#include "core/codecs/scan_reader.h"
#include "core/rulers/ruler.h"
#include "core/run/inputs.h"

#include <algorithm>

namespace nervure {
namespace {

/// Prefixes folders until the name is free, so that results never share a file.
std::string freeName(const ImageSource& source, const std::set<std::string>& taken)
{
    std::string name = source.name;
    Path folder = source.path;
    for (auto parts = std::ranges::count(name, '/') + 1; parts > 0; --parts)
        folder = folder.parent_path();
    for (; taken.contains(name); folder = folder.parent_path())
        name.insert(0, (folder.has_filename() ? displayName(folder) : "other") + "/");
    return name;
}

bool hasPixelsOf(const ProjectImage& image, const Path& file, const JobContext& job)
{
    try {
        return readScan({file, displayName(file), image.source.page}, job).pixelHash == image.pixelHash;
    } catch (const Error&) {
        return false;
    }
}

/// A project from format 3 or before may have a channel or a pyramid level as an image, with labels on it.
Scan readAsAdded(const ProjectImage& image, const JobContext& job)
{
    const ImageSource& source = image.source;
    if (hasDirectoriesThatAreNoPages(source.path)) {
        try {
            if (Scan scan = readScan(source, job, PageCounting::Directories); scan.pixelHash == image.pixelHash)
                return scan;
        } catch (const Error&) {
            job.throwIfCancelled();
        }
    }
    return readScan(source, job);
}

} // namespace

void readRuler(ProjectImage& image, Scan scan, const JobContext& job)
{
    scan.scale = image.fileScale;
    scan = withScaleOfRuler(scan, job);
    image.rulerScale = scan.ruler ? scan.scale : std::nullopt;
    image.scale = scan.scale;
}

InspectedImages inspectImages(const std::vector<Path>& inputs, const JobContext& job)
{
    InspectedImages found;
    const std::vector<ImageSource> sources = listImages(inputs, {}, job);
    requireAnyImage(sources);
    std::map<Path, std::string> fileHashes;
    for (size_t i = 0; i < sources.size(); ++i) {
        ImageSource source = sources[i];
        source.path = std::filesystem::absolute(source.path).lexically_normal();
        try {
            const Scan scan = readScan(source, job.step(i, sources.size()));
            if (!fileHashes.contains(source.path))
                fileHashes[source.path] = hashOfFile(source.path, job);
            found.images.push_back({.source = source,
                                    .fileHash = fileHashes[source.path],
                                    .pixelHash = scan.pixelHash,
                                    .fileScale = scan.scale,
                                    .labels = LabelMap(scan.size())});
            readRuler(found.images.back(), scan, job.silent());
        } catch (const std::exception& failure) {
            found.problems.push_back(describeFailure(failure));
        }
    }
    return found;
}

void appendImages(ImageList& list, InspectedImages& found)
{
    int64_t lastId = 0;
    std::set<std::string> names;
    std::map<std::string, std::string> nameOfPixels;
    for (const ImageRef& image : list) {
        lastId = std::max(lastId, image->id);
        names.insert(image->source.name);
        nameOfPixels[image->pixelHash] = image->source.name;
    }
    for (ProjectImage image : found.images) {
        if (const auto twin = nameOfPixels.find(image.pixelHash); twin != nameOfPixels.end()) {
            found.problems.push_back({NERVURE_TR("%1 was not added: the project already has the same picture, as %2."),
                                      {image.source.name, twin->second}});
            continue;
        }
        image.id = ++lastId;
        image.source.name = freeName(image.source, names);
        names.insert(image.source.name);
        nameOfPixels[image.pixelHash] = image.source.name;
        list.push_back(std::make_shared<const ProjectImage>(std::move(image)));
    }
}

Scan readProjectImage(const ProjectImage& image, const JobContext& job)
{
    if (isMissing(image))
        throw Error(NERVURE_TR("%1 is missing from where it was. Its labels are safe. Use File > Find missing images."),
                    {image.source.name});
    Scan scan = readAsAdded(image, job);
    if (scan.size() != image.size() ||
        (scan.pixelHash != image.pixelHash && hashOfFile(image.source.path, job) != image.fileHash))
        throw Error(NERVURE_TR("%1 is no longer the picture that was added, so its labels would not fit it. Use File > "
                               "Find missing images to show where the original is, or add this file as a new image."),
                    {image.source.name});
    scan.scale = image.scale;
    scan.pixelHash = image.pixelHash;
    return scan;
}

bool isMissing(const ProjectImage& image)
{
    return !isThere(image.source.path);
}

std::map<int64_t, Path> locateImages(const ImageList& wanted, const std::vector<Path>& places, const JobContext& job)
{
    std::vector<ImageSource> files = listImages(places, {}, job);
    std::erase_if(files, [](const ImageSource& file) { return file.page > 0; });
    const auto sameStem = [](const ImageRef& image, const ImageSource& file) {
        return image->source.path.stem() == file.path.stem();
    };
    // The likely files first, so that a large folder is seldom read to its end.
    std::ranges::stable_partition(files, [&](const ImageSource& file) {
        return std::ranges::any_of(wanted, [&](const ImageRef& image) { return sameStem(image, file); });
    });

    std::map<int64_t, Path> located;
    for (size_t i = 0; i < files.size() && located.size() < wanted.size(); ++i) {
        const JobContext step = job.step(i, files.size());
        std::string hash;
        try {
            hash = hashOfFile(files[i].path, step);
        } catch (const Error&) {
            continue;
        }
        for (const ImageRef& image : wanted) {
            const bool worthDecoding = sameStem(image, files[i]) || files.size() == 1;
            if (!located.contains(image->id) &&
                (hash == image->fileHash || (worthDecoding && hasPixelsOf(*image, files[i].path, step))))
                located[image->id] = std::filesystem::absolute(files[i].path).lexically_normal();
        }
    }
    return located;
}

Recipe withRecordsOf(const ImageList& images, Recipe recipe)
{
    for (const ImageRef& image : images)
        if (image->edits != ImageEdits() || image->scale != image->fileScale || image->rulerScale ||
            !image->specimen.empty())
            recipe.images[image->pixelHash] = {image->source.name, image->scale, image->edits, image->specimen};
    return recipe;
}

ImageTask extractionTaskOf(const ImageRef& image)
{
    return {image->source, [image](const JobContext& job) { return readProjectImage(*image, job); }, image->scale,
            image->pixelHash};
}

Scan openForAnalysis(const ProjectImage& image, const Recipe& recipe, const Allowance& allowance, const JobContext& job)
{
    return openForAnalysis(extractionTaskOf(std::make_shared<const ProjectImage>(image)),
                           {recipe.settings, recipe.model}, allowance, job);
}

} // namespace nervure
