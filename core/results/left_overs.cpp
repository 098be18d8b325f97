#include "core/results/left_overs.h"

#include "core/codecs/image_decoder.h"
#include "core/formats/recipe_file.h"
#include "core/results/output_folder.h"
#include "core/results/result_keys.h"

namespace nervure {
namespace {

/// Tells what a run's images are to the results of an earlier one. It reads files only where names do not settle it.
class Successors {
public:
    Successors(const std::vector<Incoming>& images, const std::vector<ImageResult>& earlier, JobContext job)
        : m_images(images), m_job(std::move(job))
    {
        for (const Incoming& image : images) {
            if (image.source.page == 0)
                m_byFile[image.source.path] = &image;
            if (!image.ofOtherShard && !std::ranges::binary_search(earlier, image.source.name, {}, &ImageResult::name))
                m_newlyNamed.push_back(&image);
        }
    }

    const Incoming* named(const std::string& name) const
    {
        const auto image = std::ranges::lower_bound(
            m_images, name, {}, [](const Incoming& each) -> const std::string& { return each.source.name; });
        return image != m_images.end() && image->source.name == name ? &*image : nullptr;
    }

    static bool isAtHand(const Incoming& image)
    {
        return !image.unread && (!image.fileHash.empty() || isThere(image.source.path));
    }

    bool isPictureOf(const Incoming& image, const ImageResult& result)
    {
        return (!image.pixelHash.empty() && image.pixelHash == result.pixelHash) ||
               (image.source.page == result.source.page && fileHashOf(image) == result.fileHash);
    }

    bool hasFileOf(const ImageResult& result) const { return m_byFile.contains(result.source.path); }

    /// For a result whose name the run lacks: the picture has another name now, or its file no longer has that page.
    bool supersede(const ImageResult& result)
    {
        if (hasFileOf(result) && headerOf(m_byFile.at(result.source.path)->source).pixels > 0)
            return true;
        for (const Incoming* image : std::exchange(m_newlyNamed, {}))
            m_newPictures.insert({image->pixelHash, fileHashOf(*image) + '#' + std::to_string(image->source.page)});
        return m_newPictures.contains(result.pixelHash) ||
               m_newPictures.contains(result.fileHash + '#' + std::to_string(result.source.page));
    }

private:
    std::string fileHashOf(const Incoming& image)
    {
        if (!image.fileHash.empty())
            return image.fileHash;
        const auto [known, isNew] = m_fileHashes.try_emplace(image.source.path);
        if (isNew)
            known->second = hashIfReadable(image.source.path, m_job);
        return known->second;
    }

    const std::vector<Incoming>& m_images;
    JobContext m_job;
    std::map<Path, const Incoming*> m_byFile;
    std::vector<const Incoming*> m_newlyNamed;
    std::set<std::string> m_newPictures;
    std::map<Path, std::string> m_fileHashes;
};

/// The scales, corrections and specimen columns of results that stay must stay too.
void carryRecords(const Path& folder, const std::vector<ImageResult>& staying, const std::set<std::string>& inRun,
                  Recipe& recipe)
{
    if (staying.empty() || !OutputFolder::holdsResults(folder))
        return;
    const ImageRecords before = readRecipe(folder / OutputFolder::recipeName).images;
    for (const ImageResult& result : staying) {
        const std::string& hash = result.pixelHash;
        if (inRun.contains(hash))
            continue;
        const Specimen described = recipe.specimenFor(hash);
        recipe.images.erase(hash);
        if (!before.contains(hash))
            continue;
        ImageRecord& record = recipe.images[hash] = before.at(hash);
        if (!described.empty() && !recipe.settings.writePdf)
            record.specimen = described;
    }
}

} // namespace

LeftOvers LeftOvers::in(const Path& folder, const std::vector<Incoming>& images, Recipe& recipe, const JobContext& job)
{
    if (!ResultStore::exists(folder))
        return {};
    std::vector<ImageResult> earlier = ResultStore(folder).resultsInPlace(job);
    std::erase_if(earlier, std::mem_fn(&ImageResult::failed));
    Successors run(images, earlier, job);
    LeftOvers found;
    std::vector<ImageResult> left;
    std::set<std::string> inRun;
    for (ImageResult& result : earlier) {
        const Incoming* image = run.named(result.name());
        if (image && image->ofOtherShard && !image->handedOver && Successors::isAtHand(*image)) {
            found.stillThere = result.name();
            left.push_back(std::move(result));
        } else if (image && Successors::isAtHand(*image)) {
            inRun.insert(result.pixelHash);
            if (!image->ofOtherShard && image->source.path != result.source.path && !run.isPictureOf(*image, result))
                found.namesakes.push_back(result.name());
        } else if (image || !run.supersede(result)) {
            result.missing = image || run.hasFileOf(result) || !isThere(result.source.path);
            if (!result.missing)
                found.stillThere = result.name();
            left.push_back(std::move(result));
        }
    }
    carryRecords(folder, left, inRun, recipe);
    const ResultKeys keys(recipe);
    for (ImageResult& result : left) {
        if (keys.letStay(result))
            found.keepable.push_back(std::move(result));
        else
            found.outdated.push_back(result.name());
    }
    return found;
}

std::vector<std::string> LeftOvers::names() const
{
    std::vector<std::string> all = outdated;
    all.insert(all.end(), namesakes.begin(), namesakes.end());
    std::ranges::transform(keepable, std::back_inserter(all), &ImageResult::name);
    return all;
}

bool LeftOvers::keeps(const std::string& name) const
{
    return std::ranges::binary_search(keepable, name, {}, &ImageResult::name);
}

LeftOvers leftOversToKeep(const Path& folder, const std::vector<Incoming>& images, Recipe& recipe, OtherResults others,
                          const JobContext& job)
{
    if (others == OtherResults::Delete)
        return {};
    LeftOvers found = LeftOvers::in(folder, images, recipe, job);
    if (!found.namesakes.empty() || (others == OtherResults::KeepMissing && !found.stillThere.empty()))
        throw Error(NERVURE_TR("%1 holds results of other images, such as %2. Choose an empty folder, or add --prune "
                               "to delete them."),
                    {displayPath(folder), found.namesakes.empty() ? found.stillThere : found.namesakes.front()});
    if (!found.outdated.empty())
        throw Error(NERVURE_TR("%1 holds results of %2, which this run does not have. They were made with other "
                               "settings or another version, so they cannot stay beside the new ones. Nothing was "
                               "replaced. Bring the image back, choose another folder, or add --prune to delete them."),
                    {displayPath(folder), found.outdated.front()});
    return found;
}

} // namespace nervure
