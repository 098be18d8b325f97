#include "core/batch/merge.h"

#include "core/io/recipe_file.h"

namespace nervure {
namespace {

QByteArray contentsOf(const Path& file)
{
    return readBytes(file, displayPath(file), std::numeric_limits<qsizetype>::max());
}

/// Returns the one shard that they make together.
Shard requireOneWholeRun(const std::vector<Path>& shards, const Path& output)
{
    std::map<int, Path> folders;
    Shard first;
    for (const Path& folder : shards) {
        if (resolved(folder) == resolved(output))
            throw Error(NERVURE_TR("%1 is one of the shards. Merge them into another folder."), {displayPath(folder)});
        if (!OutputFolder::holdsResults(folder) || !ResultStore::exists(folder))
            throw Error(NERVURE_TR("%1 holds no results that can be merged. Run that shard, or copy its folder whole, "
                                   "with the hidden .nervure in it."),
                        {displayPath(folder)});
        ResultStore store(folder);
        if (!OutputFolder::isFinished(folder) || std::ranges::any_of(store.results(), &ImageResult::staged))
            throw Error(NERVURE_TR("The run in %1 has not finished. Run it again, and it will carry on."),
                        {displayPath(folder)});
        const Shard shard = shardOf(store);
        first = folders.empty() ? shard : first;
        const std::vector both{displayPath(shards.front()), displayPath(folder)};
        if (contentsOf(folder / OutputFolder::recipeName) != contentsOf(shards.front() / OutputFolder::recipeName))
            throw Error(
                NERVURE_TR("%1 and %2 were made with different recipes or versions. Run them again with the same one."),
                both);
        if (shard.count != first.count || shard.listDigest != first.listDigest)
            throw Error(
                NERVURE_TR("%1 and %2 are not shards of one run: their images or their numbers of shards differ."),
                both);
        if (!folders.try_emplace(shard.index, folder).second)
            throw Error(NERVURE_TR("%1 and %2 are the same shard."),
                        {displayPath(folders[shard.index]), displayPath(folder)});
    }
    for (int index = 0; index < first.count; ++index)
        if (!folders.contains(index))
            throw Error(NERVURE_TR("Shard %1/%2 is missing. There are %3 of the %2."),
                        {std::to_string(index), std::to_string(first.count), std::to_string(folders.size())});
    return {0, 1, first.listDigest};
}

} // namespace

std::vector<ImageResult> mergeShards(const std::vector<Path>& shards, const Path& folder, const JobContext& job)
{
    const Shard whole = requireOneWholeRun(shards, folder);
    std::map<Path, std::vector<ImageResult>> results;
    std::vector<ImageSource> images;
    for (const Path& shard : shards) {
        results[shard] = ResultStore(shard).results(job);
        for (const ImageResult& result : results[shard]) {
            images.push_back(result.source);
            for (const ResultFile& file : result.files)
                if (!file.isIn(shard))
                    throw Error(NERVURE_TR("%1 is missing or has changed. Run its shard again."),
                                {displayPath(shard / file.path())});
        }
    }
    OutputFolder output(folder, {});
    if (!ResultStore(folder).corrections().empty())
        throw Error(NERVURE_TR("%1 holds corrections that were made in review, which the shards lack. Merge them into "
                               "another folder."),
                    {displayPath(folder)});
    std::map<std::string, ImageResult> earlier;
    for (ImageResult& result : output.intactResults(job))
        earlier.try_emplace(result.name(), std::move(result));
    const auto isThere = [&](const ImageResult& result) {
        const auto found = earlier.find(result.name());
        return found != earlier.end() && resultToJson(found->second) == resultToJson(result);
    };
    std::vector<ImageResult> kept;
    for (const Path& shard : shards)
        for (const ImageResult& result : results[shard])
            if (isThere(result))
                kept.push_back(earlier.at(result.name()));
    output.begin(readRecipe(shards.front() / OutputFolder::recipeName), images, kept, whole, OtherResults::Refuse);
    for (size_t done = 0; const Path& shard : shards) {
        ResultStore store(shard);
        std::vector<ImageResult> judged;
        for (const ImageResult& result : results[shard]) {
            job.step(done++, images.size()).throwIfCancelled();
            if (result.verdict != Verdict::None)
                judged.push_back(result);
            if (isThere(result))
                continue;
            for (const ResultFile& file : result.files)
                output.write(file.name, contentsOf(shard / file.path()));
            output.add(result, store.bulkOf(result));
        }
        ResultStore(folder).setVerdicts(judged);
    }
    return output.finish(job.silent());
}

} // namespace nervure
