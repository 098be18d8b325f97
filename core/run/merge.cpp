#include "core/run/merge.h"

#include "core/formats/recipe_file.h"
#include "core/results/result_keys.h"

namespace nervure {
namespace {

/// Returns the one shard that they make together.
Shard requireOneWholeRun(const std::vector<Path>& shards, const Path& output)
{
    std::map<int, Path> folders;
    Shard first;
    QByteArray firstRecipe;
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
        const QByteArray recipe = commonPartOf(folder / OutputFolder::recipeName);
        if (folders.empty()) {
            first = shard;
            firstRecipe = recipe;
        }
        const std::vector both{displayPath(shards.front()), displayPath(folder)};
        if (recipe != firstRecipe)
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

struct ShardResult {
    Path shard;
    ImageResult result;
};

/// By name. A shard may have kept the results of a missing image, which has since gone to another shard.
std::map<std::string, ShardResult> resultsOf(const std::vector<Path>& shards, const JobContext& job)
{
    const auto standing = [](const ImageResult& result) {
        return result.pixelHash.empty() ? 0 : result.missing ? 1 : 2;
    };
    std::map<std::string, ShardResult> results;
    std::set<std::string> present;
    for (const Path& shard : shards) {
        for (const ImageResult& result : ResultStore(shard).results(job)) {
            if (!result.missing)
                present.insert(result.pixelHash);
            const auto [other, isNew] = results.try_emplace(result.name(), shard, result);
            if (!isNew && standing(result) > standing(other->second.result))
                other->second = {shard, result};
        }
    }
    std::erase_if(results, [&](const auto& entry) {
        return entry.second.result.missing && present.contains(entry.second.result.pixelHash);
    });
    for (const auto& [name, each] : results)
        for (const ResultFile& file : each.result.files)
            if (!file.isIn(each.shard))
                throw Error(NERVURE_TR("%1 is missing or has changed. Run its shard again."),
                            {displayPath(each.shard / file.path())});
    return results;
}

/// What the reviews of the shards have added to the recipe that they were all given.
struct Reviewed {
    Recipe recipe;
    ImageRecords corrections;

    static Reviewed of(const std::vector<Path>& shards, const std::map<std::string, ShardResult>& results)
    {
        Reviewed all{readRecipe(shards.front() / OutputFolder::recipeName)};
        for (const Path& shard : shards) {
            const ImageRecords records = readRecipe(shard / OutputFolder::recipeName).images;
            const ImageRecords corrections = ResultStore(shard).corrections();
            all.recipe.images.insert(records.begin(), records.end());
            for (const auto& [name, each] : results) {
                if (const std::string& hash = each.result.pixelHash; each.shard == shard && records.contains(hash)) {
                    all.recipe.images[hash] = records.at(hash);
                    if (corrections.contains(hash))
                        all.corrections[hash] = corrections.at(hash);
                }
            }
        }
        return all;
    }

    /// Takes in the review of the merged folder itself, and returns the results there that have to stay for its sake.
    std::vector<ImageResult> addReviewIn(const Path& folder, const std::map<std::string, ShardResult>& results,
                                         const JobContext& job)
    {
        ResultStore store(folder);
        const ImageRecords own = store.corrections();
        std::vector<ImageResult> staying;
        std::optional<Recipe> before;
        for (ImageResult& earlier : store.resultsInPlace(job)) {
            const std::string& hash = earlier.pixelHash;
            const auto same = results.find(earlier.name());
            if (same == results.end() || same->second.result.pixelHash != hash ||
                !(own.contains(hash) || earlier.verdict == Verdict::Accepted))
                continue;
            if (!before)
                before = readRecipe(folder / OutputFolder::recipeName);
            if (corrections.contains(hash) && own.contains(hash) && corrections.at(hash).edits != own.at(hash).edits)
                throw Error(
                    NERVURE_TR(
                        "%1 has been corrected both in its shard and in %2. Merge the shards into another folder."),
                    {earlier.name(), displayPath(folder)});
            if (corrections.contains(hash))
                continue;
            if (own.contains(hash))
                corrections[hash] = own.at(hash);
            if (before->images.contains(hash))
                recipe.images[hash] = before->images.at(hash);
            if (!ResultKeys(recipe).letStay(earlier))
                throw Error(NERVURE_TR("%1 was corrected in %2 with other settings than the shards have. Run the "
                                       "shards with that folder's recipe, or merge them into another folder."),
                            {earlier.name(), displayPath(folder)});
            staying.push_back(std::move(earlier));
        }
        return staying;
    }
};

} // namespace

BatchOutcome mergeShards(const std::vector<Path>& shards, const Path& folder, OtherResults others,
                         const JobContext& job)
{
    const Shard whole = requireOneWholeRun(shards, folder);
    const std::map<std::string, ShardResult> results = resultsOf(shards, job);
    std::vector<ImageSource> images;
    std::vector<Incoming> incoming;
    for (const auto& [name, each] : results) {
        const ImageResult& result = each.result;
        images.push_back(result.source);
        incoming.push_back({result.source, result.pixelHash, result.fileHash, result.pixelHash.empty()});
    }
    OutputFolder output(folder, {});
    Reviewed reviewed = Reviewed::of(shards, results);
    Recipe& recipe = reviewed.recipe;
    std::vector<ImageResult> kept = reviewed.addReviewIn(folder, results, job.silent());
    std::set<std::string> inPlace;
    std::ranges::transform(kept, std::inserter(inPlace, inPlace.end()), &ImageResult::name);
    const std::set<std::string> reviewedHere = inPlace;
    const LeftOvers leftOvers = leftOversToKeep(folder, incoming, recipe, others, job.silent());
    kept.insert(kept.end(), leftOvers.keepable.begin(), leftOvers.keepable.end());
    for (const ImageResult& earlier : output.intactResults(job.silent()))
        if (const auto same = results.find(earlier.name());
            same != results.end() && resultToJson(same->second.result) == resultToJson(earlier) &&
            inPlace.insert(earlier.name()).second)
            kept.push_back(earlier);
    output.begin(recipe, images, kept, whole);
    BatchOutcome outcome;
    std::vector<ImageResult> judged;
    for (size_t done = 0; const auto& [name, each] : results) {
        job.step(done++, results.size()).throwIfCancelled();
        const auto& [shard, result] = each;
        if (result.verdict != Verdict::None && !reviewedHere.contains(name))
            judged.push_back(result);
        if (leftOvers.keeps(name))
            outcome.unread.push_back(result.failure);
        if (leftOvers.keeps(name) || inPlace.contains(name))
            continue;
        for (const ResultFile& file : result.files)
            output.write(file.name, readBytes(shard / file.path(), displayPath(shard / file.path())));
        output.add(result, ResultStore(shard).bulkOf(result));
    }
    ResultStore(folder).setVerdicts(judged);
    outcome.results = output.finish(others != OtherResults::Delete, job.silent());
    ResultStore(folder).setCorrections(reviewed.corrections);
    outcome.notices = output.notices();
    return outcome;
}

} // namespace nervure
