#include "core/run/extraction.h"

#include "core/analysis/analyse.h"
#include "core/formats/recipe_file.h"
#include "core/platform/allocator.h"
#include "core/platform/memory.h"
#include "core/results/result_files.h"
#include "core/results/result_keys.h"
#include "core/run/accepted_results.h"
#include "core/run/memory_needed.h"
#include "core/run/scheduler.h"

#include <algorithm>

namespace nervure {
namespace {

/// Whether a project has the task's image with other corrections than those made in review.
bool overrules(const ImageTask& task, const Recipe& recipe, const ImageRecords& reviewed)
{
    const auto record = reviewed.find(task.pixelHash);
    return !task.pixelHash.empty() && record != reviewed.end() &&
           record->second.edits != recipe.editsFor(task.pixelHash);
}

/// The tasks must be sorted by name.
std::vector<Incoming> incomingOf(const std::vector<ImageTask>& tasks, const Path& folder, const Shard& shard = {})
{
    Shard before;
    if (ResultStore::exists(folder)) {
        ResultStore store(folder);
        before = shardOf(store);
    }
    std::vector<Incoming> images;
    images.reserve(tasks.size());
    for (size_t index = 0; index < tasks.size(); ++index)
        images.push_back({.source = tasks[index].source,
                          .pixelHash = tasks[index].pixelHash,
                          .ofOtherShard = std::cmp_not_equal(index % shard.count, shard.index),
                          .handedOver = before.index == shard.index && before.count == shard.count});
    return images;
}

void sortByName(std::vector<ImageTask>& tasks)
{
    std::ranges::sort(tasks, {}, [](const ImageTask& task) -> const std::string& { return task.source.name; });
}

/// Takes the corrections that were made in review into the recipe, and returns them. A project speaks for all of its
/// images, as they are on screen.
ImageRecords adoptCorrections(const Path& folder, const std::vector<ImageTask>& tasks, Recipe& recipe)
{
    ImageRecords records = ResultStore::exists(folder) ? ResultStore(folder).corrections() : ImageRecords();
    for (const ImageTask& task : tasks)
        if (overrules(task, recipe, records))
            records.erase(task.pixelHash);
    for (const auto& [hash, record] : records) {
        const auto own = recipe.images.find(hash);
        if (own == recipe.images.end())
            recipe.images[hash] = record;
        else if (own->second.edits == ImageEdits())
            own->second.edits = record.edits;
    }
    adoptFinishedWork(folder, tasks, recipe);
    return records;
}

class Extraction {
public:
    /// The recipe's images may change until `run`.
    Extraction(const Recipe& recipe, const BatchOptions& options)
        : m_recipe(recipe), m_options(options), m_output(options.folder, options.writer), m_keys(recipe),
          m_memory(options.memoryBytes > 0 ? std::min(options.memoryBytes, usableMemory()) : usableMemory())
    {
    }

    OutputFolder& output() { return m_output; }

    /// Sizes and times can stay the same when a file changes, so its contents decide.
    std::vector<ImageResult> unchangedAmong(const std::vector<ImageTask>& tasks, const JobContext& job)
    {
        std::vector<ImageResult> earlier = m_output.intactResults(job);
        std::vector<const ImageTask*> standsFor(earlier.size());
        parallelFor(earlier.size(), job, [&](size_t index) {
            const ImageResult& result = earlier[index];
            const ImageTask* task = taskNamed(tasks, result.name());
            if (task && task->source.page == result.source.page &&
                (task->pixelHash.empty() || task->pixelHash == result.pixelHash) &&
                result.recipeKey == m_keys.of(result.pixelHash) &&
                result.fileHash == fileHashOf(task->source.path, job))
                standsFor[index] = task;
        });
        std::vector<ImageResult> kept;
        for (size_t index = 0; index < earlier.size(); ++index) {
            if (!standsFor[index] || (!kept.empty() && kept.back().name() == earlier[index].name()))
                continue;
            ImageResult& result = kept.emplace_back(std::move(earlier[index]));
            result.source.path = standsFor[index]->source.path;
            result.missing = result.kept = false;
        }
        return kept;
    }

    BatchOutcome run(const std::vector<ImageTask>& tasks, const JobContext& job)
    {
        if (m_options.others != OtherResults::Delete && !tasks.empty())
            m_finished = m_output.finishedResults(job.silent());
        runWithinBudget({tasks.size(), [&](size_t index) { return memoryNeeded(tasks[index].header(), m_recipe, 1); },
                         [&](size_t index, const JobContext& step) { extract(tasks[index], step); }},
                        m_memory - idleBytes, job);
        if (!m_outdated.empty())
            throw Error(
                Message{NERVURE_TR("The earlier results of %1 were made with other settings or another version, and "
                                   "could not be made again, so nothing was replaced. Put that right, or choose "
                                   "another folder. On the command line, --prune gives them up. %2"),
                        {m_outdated.begin()->first}}
                    .withCause(m_outdated.begin()->second));
        return {.results = m_output.finish(m_options.others != OtherResults::Delete, job.silent()),
                .unread = m_unread,
                .notices = m_output.notices()};
    }

private:
    /// Empty if it cannot be read. The pages of one file come one after another, and share the work.
    std::string fileHashOf(const Path& file, const JobContext& job)
    {
        if (const std::scoped_lock lock(m_mutex); m_lastHashed.first == file)
            return m_lastHashed.second;
        const std::string hash = hashIfReadable(file, job);
        const std::scoped_lock lock(m_mutex);
        m_lastHashed = {file, hash};
        return hash;
    }

    /// Finished results are not given up for an image that could not even be read. False if it has none.
    bool fallBackOnEarlier(const ImageResult& failed)
    {
        const auto earlier = std::ranges::lower_bound(m_finished, failed.name(), {}, &ImageResult::name);
        if (!failed.pixelHash.empty() || earlier == m_finished.end() || earlier->name() != failed.name())
            return false;
        const std::scoped_lock lock(m_mutex);
        m_unread.push_back(failed.failure);
        ImageResult kept = *earlier;
        if (!m_keys.letStay(kept)) {
            m_outdated[earlier->name()] = failed.failure;
            return true;
        }
        kept.missing = true;
        m_output.keep(kept);
        return true;
    }

    void extract(const ImageTask& task, const JobContext& job)
    {
        ImageResult result{task.source, fileHashOf(task.source.path, job)};
        ImageBulk bulk;
        bool writing = false;
        try {
            const Scan scan = openForAnalysis(task, m_recipe, {m_memory}, job.part(0, 0.1));
            result.scale = m_recipe.reportsInPixels(scan.pixelHash) ? std::nullopt : scan.scale;
            result.pixelHash = scan.pixelHash;
            if (scan.ruler)
                result.compareScaleWith(headerOf(task.source).scale);
            analyseAndWrite(scan, result, bulk, job, [&](const std::string& name, const QByteArray& bytes) {
                writing = true;
                result.files.push_back(m_output.write(name, bytes));
                writing = false;
            });
        } catch (const std::exception& failure) {
            if (writing && !dynamic_cast<const UnwritableName*>(&failure))
                throw;
            result = {.source = result.source,
                      .fileHash = result.fileHash,
                      .pixelHash = result.pixelHash,
                      .failure = describeFailure(failure),
                      .noLeaf = result.noLeaf,
                      .scale = result.scale};
            bulk.leaves = {};
        }
        result.recipeKey = m_keys.of(result.pixelHash);
        result.rowsDigest = digestOf(bulk.leaves);
        if (!fallBackOnEarlier(result))
            m_output.add(result, bulk);
        if (const std::scoped_lock lock(m_mutex); m_options.onImage)
            m_options.onImage(result);
    }

    void analyseAndWrite(Scan scan, ImageResult& result, ImageBulk& bulk, const JobContext& job,
                         const FileSink& write) const
    {
        Analysis analysis = analyse(scan, m_recipe, job.part(0.1, 0.7));
        scan.scale = result.scale;
        if (analysis.leaves.leaves.empty()) {
            result.noLeaf = true;
            bulk.thumbnail = thumbnailOf(scan.pixels);
            throw Error(noLeafFound(result.name()));
        }
        analysis.found.raw = analysis.kept = cv::Mat1b();
        // The hierarchy is found from it, unless that has been done.
        if (!analysis.venations.empty())
            analysis.found.veins = cv::Mat1b();
        const ImageEdits edits = m_recipe.editsFor(scan.pixelHash);
        Measurement measurement = measure(analysis, edits, job.part(0.7, 0.85));
        result.describe(analysis, measurement, edits);
        const LeafMap leaves = analysis.leaves;
        returnFreedMemory(scan.pixels.total());
        bulk.thumbnail =
            writeResultFiles(result.name(), scan, std::move(analysis), measurement, m_recipe, write, job.silent());
        bulk.leaves = tableOf(std::move(measurement), leaves, scan.pixelHash, edits);
    }

    const Recipe& m_recipe;
    const BatchOptions& m_options;
    OutputFolder m_output;
    ResultKeys m_keys;
    int64_t m_memory;
    std::mutex m_mutex;
    std::pair<Path, std::string> m_lastHashed;
    std::vector<ImageResult> m_finished;
    std::vector<Message> m_unread;
    std::map<std::string, Message> m_outdated; ///< Why each failed.
};

template <class Holders>
std::vector<ImageSource> sourcesOf(const Holders& holders)
{
    std::vector<ImageSource> sources(holders.size());
    std::ranges::transform(holders, sources.begin(), &Holders::value_type::source);
    return sources;
}

/// Leaves those of the shard, and gives it the digest of them all.
Shard takeShard(std::vector<ImageTask>& tasks, Shard shard)
{
    QByteArray names;
    for (const ImageTask& task : tasks)
        names.append(task.source.name.c_str()).append('\0');
    shard.listDigest = digestOf(names);
    std::vector<ImageTask> own;
    for (size_t index = shard.index; index < tasks.size(); index += shard.count)
        own.push_back(std::move(tasks[index]));
    tasks = std::move(own);
    return shard;
}

} // namespace

BatchOutcome extractAll(std::vector<ImageTask> tasks, Recipe recipe, const BatchOptions& options, const JobContext& job)
{
    recipe.method()->requireValidSettings();
    traitTablesFor(recipe);
    sortByName(tasks);
    requireDistinctNames(sourcesOf(tasks));
    const std::vector<Incoming> incoming = incomingOf(tasks, options.folder, options.shard);
    const Shard shard = takeShard(tasks, options.shard);
    // Otherwise a rejected image of another shard would be taken for one that has been renamed.
    for (const Incoming& image : incoming)
        if (image.ofOtherShard)
            recipe.rejected.erase(image.source.name);
    Extraction extraction(recipe, options);
    const ImageRecords corrections = adoptCorrections(options.folder, tasks, recipe);
    const LeftOvers leftOvers = leftOversToKeep(options.folder, incoming, recipe, options.others, job.silent());
    // The time left is judged from the progress, so images that are passed over must not count in it.
    std::vector<ImageResult> kept = extraction.unchangedAmong(tasks, job.silent());
    for (ImageResult& accepted : acceptedResultsToKeep(options.folder, tasks, recipe, job.silent()))
        if (const auto place = std::ranges::lower_bound(kept, accepted.name(), {}, &ImageResult::name);
            place == kept.end() || place->name() != accepted.name())
            kept.insert(place, std::move(accepted));
    const size_t unchanged = kept.size();
    const std::vector<ImageSource> sources = sourcesOf(tasks);
    std::vector<Message> gone;
    std::erase_if(tasks, [&](const ImageTask& task) {
        const std::string& name = task.source.name;
        if (leftOvers.keeps(name))
            gone.push_back({NERVURE_TR("%1: there is no such file."), {name}});
        return leftOvers.keeps(name) || std::ranges::binary_search(kept, name, {}, &ImageResult::name);
    });
    kept.insert(kept.end(), leftOvers.keepable.begin(), leftOvers.keepable.end());
    extraction.output().begin(recipe, sources, kept, shard);
    BatchOutcome outcome = extraction.run(tasks, job);
    ResultStore(options.folder).setCorrections(corrections);
    outcome.unchanged = unchanged;
    outcome.unread.insert(outcome.unread.end(), gone.begin(), gone.end());
    outcome.correctedInReview = std::ranges::count_if(
        outcome.results, [&](const ImageResult& result) { return corrections.contains(result.pixelHash); });
    return outcome;
}

Losses lossesOf(std::vector<ImageTask> tasks, Recipe recipe, const Path& folder, const JobContext& job)
{
    if (!ResultStore::exists(folder))
        return {};
    sortByName(tasks);
    Losses losses;
    const ImageRecords corrections = ResultStore(folder).corrections();
    for (const ImageTask& task : tasks)
        if (overrules(task, recipe, corrections))
            losses.corrections.push_back(task.source.name);
    adoptCorrections(folder, tasks, recipe);
    const LeftOvers leftOvers = LeftOvers::in(folder, incomingOf(tasks, folder), recipe, job);
    losses.otherImages = leftOvers.names();
    losses.canKeepOthers = leftOvers.canAllStay();
    return losses;
}

BatchOutcome redoImages(const Path& folder, const std::vector<ImageTask>& tasks, const ImageRecords& records,
                        const JobContext& job)
{
    Recipe recipe = readRecipe(folder / OutputFolder::recipeName);
    for (const auto& [hash, record] : records)
        recipe.images[hash] = record;
    const BatchOptions options{folder};
    Extraction extraction(recipe, options);
    ResultStore store(folder);
    ImageRecords corrections = records;
    corrections.merge(store.corrections());
    store.setCorrections(corrections);
    std::vector<ImageResult> kept = store.resultsInPlace(job);
    const std::vector<ImageSource> all = sourcesOf(kept);
    std::erase_if(kept, [&](const ImageResult& result) {
        return std::ranges::any_of(tasks, [&](const ImageTask& task) { return task.source.name == result.name(); });
    });
    extraction.output().begin(recipe, all, kept, shardOf(store));
    return extraction.run(tasks, job);
}

} // namespace nervure
