#include "core/batch/extraction.h"

#include "core/base/huge_pages.h"
#include "core/base/resources.h"
#include "core/batch/memory_needed.h"
#include "core/batch/result_files.h"
#include "core/batch/scheduler.h"
#include "core/io/recipe_file.h"
#include "core/io/scan_reader.h"

#include <QCryptographicHash>

#include <algorithm>

namespace nervure {
namespace {

std::string digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex().toStdString();
}

/// Whether a project has the task's image with other corrections than those made in review.
bool overrules(const ImageTask& task, const Recipe& recipe, const ImageRecords& reviewed)
{
    const auto record = reviewed.find(task.pixelHash);
    return !task.pixelHash.empty() && record != reviewed.end() &&
           record->second.edits != recipe.editsFor(task.pixelHash);
}

ImageHeader headerOfTask(const ImageTask& task)
{
    ImageHeader header = headerOf(task.source);
    if (!task.pixelHash.empty())
        header.scale = task.scale;
    return header;
}

class Extraction {
public:
    Extraction(const Recipe& recipe, const BatchOptions& options)
        : m_recipe(recipe), m_options(options), m_output(options.folder, options.writer),
          m_sharedKey(digestOf(recipeBytes({recipe.settings, recipe.model, recipe.umPerPx}))),
          m_memory(options.memoryBytes > 0 ? std::min(options.memoryBytes, usableMemory()) : usableMemory())
    {
    }

    OutputFolder& output() { return m_output; }
    const Recipe& recipe() const { return m_recipe; }

    /// Returns those that were taken into the recipe. A project speaks for all of its images, as they are on screen.
    ImageRecords adoptCorrections(const std::vector<ImageTask>& tasks)
    {
        ImageRecords records = ResultStore(m_options.folder).corrections();
        for (const ImageTask& task : tasks)
            if (overrules(task, m_recipe, records))
                records.erase(task.pixelHash);
        for (const auto& [hash, record] : records) {
            const auto own = m_recipe.images.find(hash);
            if (own == m_recipe.images.end())
                m_recipe.images[hash] = record;
            else if (own->second.edits == ImageEdits())
                own->second.edits = record.edits;
        }
        return records;
    }

    /// Sizes and times can stay the same when a file changes, so its contents decide.
    std::vector<ImageResult> unchangedAmong(const std::vector<ImageTask>& tasks, const JobContext& job)
    {
        std::vector<ImageResult> earlier = m_output.intactResults(job);
        std::vector<const ImageTask*> standsFor(earlier.size());
        parallelFor(earlier.size(), job, [&](size_t index) {
            const ImageResult& result = earlier[index];
            const auto task = std::ranges::lower_bound(
                tasks, result.name(), {}, [](const ImageTask& each) -> const std::string& { return each.source.name; });
            if (task != tasks.end() && task->source.name == result.name() && task->source.page == result.source.page &&
                (task->pixelHash.empty() || task->pixelHash == result.pixelHash) &&
                result.recipeKey == keyFor(result.pixelHash) && result.fileHash == fileHashOf(task->source.path, job))
                standsFor[index] = &*task;
        });
        std::vector<ImageResult> kept;
        std::vector<ImageResult> moved;
        for (size_t index = 0; index < earlier.size(); ++index) {
            if (!standsFor[index] || (!kept.empty() && kept.back().name() == earlier[index].name()))
                continue;
            ImageResult& result = kept.emplace_back(std::move(earlier[index]));
            if (std::exchange(result.source.path, standsFor[index]->source.path) != standsFor[index]->source.path)
                moved.push_back(result);
        }
        ResultStore(m_options.folder).update(moved);
        return kept;
    }

    void run(const std::vector<ImageTask>& tasks, const JobContext& job)
    {
        // The scheduler asks about most of the tasks, just before it runs them.
        std::vector<std::optional<ImageHeader>> headers(tasks.size());
        const auto headerAt = [&](size_t index) {
            std::optional<ImageHeader>& header = headers[index];
            if (!header)
                header = headerOfTask(tasks[index]);
            return *header;
        };
        runWithinBudget({tasks.size(), [&](size_t index) { return memoryNeeded(headerAt(index), m_recipe, 1); },
                         [&](size_t index, int threads, const JobContext& step) {
                             extract(tasks[index], headerAt(index), threads, step);
                         }},
                        m_memory - idleBytes, job);
    }

private:
    /// A specimen's columns are added as the tables are written, and only its page shows them.
    std::string keyFor(const std::string& pixelHash) const
    {
        Recipe own;
        if (const auto found = m_recipe.images.find(pixelHash); found != m_recipe.images.end())
            own.images[{}] = {{},
                              found->second.scale,
                              found->second.edits,
                              m_recipe.settings.writePdf ? found->second.specimen : Specimen()};
        return digestOf(QByteArray::fromStdString(m_sharedKey) + recipeBytes(own));
    }

    /// Empty if it cannot be read. The pages of one file come one after another, and share the work.
    std::string fileHashOf(const Path& file, const JobContext& job)
    {
        if (const std::scoped_lock lock(m_mutex); m_lastHashed.first == file)
            return m_lastHashed.second;
        try {
            const std::string hash = hashOfFile(file, job);
            const std::scoped_lock lock(m_mutex);
            m_lastHashed = {file, hash};
            return hash;
        } catch (const Error&) {
            return {};
        }
    }

    void extract(const ImageTask& task, const ImageHeader& header, int threads, const JobContext& job)
    {
        ImageResult result{task.source, fileHashOf(task.source.path, job)};
        ImageBulk bulk;
        bool writing = false;
        try {
            requireMemoryFor(task.source.name, header, m_recipe, threads, m_memory);
            Scan scan = task.read(job.part(0, 0.1));
            scan.scale = result.scale = m_recipe.scaleFor(scan);
            result.pixelHash = scan.pixelHash;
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
            bulk.rows = {};
        }
        result.recipeKey = keyFor(result.pixelHash);
        result.rowsDigest = digestOf(QByteArray::fromStdString(bulk.rows.front()));
        m_output.add(result, bulk);
        if (const std::scoped_lock lock(m_mutex); m_options.onImage)
            m_options.onImage(result);
    }

    void analyseAndWrite(const Scan& scan, ImageResult& result, ImageBulk& bulk, const JobContext& job,
                         const FileSink& write) const
    {
        Analysis analysis = analyse(scan, m_recipe, job.part(0.1, 0.7));
        if (analysis.leaves.leaves.empty()) {
            result.noLeaf = true;
            bulk.thumbnail = thumbnailOf(scan.pixels);
            throw Error(noLeafFound(result.name()));
        }
        analysis.rawVeins.release();
        const Measurement measurement = measure(analysis, m_recipe.editsFor(scan.pixelHash), job.part(0.7, 0.85));
        result.remark = analysis.whyEmpty;
        result.quality = ImageQuality::of(analysis, measurement, m_recipe.settings);
        for (const MeasuredLeaf& leaf : measurement) {
            std::ranges::transform(headlineTraits, result.leaves.emplace_back().begin(),
                                   [&](auto field) { return (leaf.traits.*field).number; });
            for (const char* warning : leaf.traits.warnings)
                if (std::ranges::count(result.warnings, Message{warning}) == 0)
                    result.warnings.push_back({warning});
        }
        bulk.rows = traitRowsOf(measurement, scan.scale);
        returnFreedMemory(scan.pixels.total());
        bulk.thumbnail =
            writeResultFiles(result.name(), scan, std::move(analysis), measurement, m_recipe, write, job.silent());
    }

    Recipe m_recipe;
    const BatchOptions& m_options;
    OutputFolder m_output;
    std::string m_sharedKey;
    int64_t m_memory;
    std::mutex m_mutex;
    std::pair<Path, std::string> m_lastHashed;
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

ImageTask ImageTask::ofFile(const ImageSource& source)
{
    return {{std::filesystem::absolute(source.path).lexically_normal(), source.name, source.page},
            [source](const JobContext& job) { return readScan(source, job); }};
}

BatchOutcome extractAll(std::vector<ImageTask> tasks, const Recipe& recipe, const BatchOptions& options,
                        const JobContext& job)
{
    if (recipe.settings.method == Method::RidgeCanny)
        requireOrderedThresholds(recipe.settings.ridge);
    traitTablesFor(recipe);
    std::ranges::sort(tasks, {}, [](const ImageTask& task) -> const std::string& { return task.source.name; });
    requireDistinctNames(sourcesOf(tasks));
    const Shard shard = takeShard(tasks, options.shard);
    Extraction extraction(recipe, options);
    const ImageRecords corrections = extraction.adoptCorrections(tasks);
    // The time left is judged from the progress, so images that are passed over must not count in it.
    const std::vector<ImageResult> kept = extraction.unchangedAmong(tasks, job.silent());
    extraction.output().begin(extraction.recipe(), sourcesOf(tasks), kept, shard, options.others);
    std::erase_if(tasks, [&](const ImageTask& task) {
        return std::ranges::binary_search(kept, task.source.name, {}, &ImageResult::name);
    });
    extraction.run(tasks, job);
    BatchOutcome outcome{extraction.output().finish(job.silent()), kept.size()};
    ResultStore(options.folder).setCorrections(corrections);
    outcome.correctedInReview = std::ranges::count_if(
        outcome.results, [&](const ImageResult& result) { return corrections.contains(result.pixelHash); });
    return outcome;
}

Losses lossesOf(const std::vector<ImageTask>& tasks, const Recipe& recipe, const Path& folder, const JobContext& job)
{
    if (!ResultStore::exists(folder))
        return {};
    ResultStore store(folder);
    const ImageRecords corrections = store.corrections();
    std::set<std::string> others;
    for (const ImageResult& result : store.results(job))
        if (!result.failed())
            others.insert(result.name());
    Losses losses;
    for (const ImageTask& task : tasks) {
        others.erase(task.source.name);
        if (overrules(task, recipe, corrections))
            losses.corrections.push_back(task.source.name);
    }
    losses.otherImages.assign(others.begin(), others.end());
    return losses;
}

void redoImages(const Path& folder, const std::vector<ImageTask>& tasks, const ImageRecords& records,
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
    extraction.output().begin(recipe, all, kept, shardOf(store), OtherResults::Delete);
    extraction.run(tasks, job);
    extraction.output().finish(job.silent());
}

} // namespace nervure
