#include "core/results/output_folder.h"

#include "core/formats/recipe_file.h"
#include "core/results/replaced_pictures.h"
#include "core/results/result_files.h"
#include "core/results/unlisted_results.h"
#include "core/storage/database.h"

#include <algorithm>

namespace nervure {
namespace {

namespace fs = std::filesystem;

constexpr const char* shardNote = "shard";

bool isSameRecipe(const Path& file, const Recipe& recipe)
{
    try {
        Recipe saved = readRecipe(file);
        saved.rejected = recipe.rejected;
        return recipeBytes(saved) == recipeBytes(recipe);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

QString Shard::text() const
{
    return QString("%1/%2/%3").arg(index).arg(count).arg(listDigest.c_str());
}

Shard Shard::fromText(const QString& text)
{
    return {text.section('/', 0, 0).toInt(), std::max(1, text.section('/', 1, 1).toInt()),
            text.section('/', 2).toStdString()};
}

Shard shardOf(ResultStore& store)
{
    return Shard::fromText(store.note(shardNote));
}

Recipe recipeToRepeat(const Path& file)
{
    Recipe recipe = readRecipe(file);
    const Path folder = resolved(file).parent_path();
    if (resolved(file).filename() == OutputFolder::recipeName && OutputFolder::isFinished(folder) &&
        ResultStore::exists(folder))
        recipe.rejected = rejectionsAmong(ResultStore(folder).resultsInPlace());
    return recipe;
}

void requireDistinctNames(const std::vector<ImageSource>& images, bool ignoringCase)
{
    std::set<QString> seen;
    for (const ImageSource& image : images)
        if (const QString name = QString::fromStdString(image.name);
            !seen.insert(ignoringCase ? name.toCaseFolded() : name).second)
            throw Error(NERVURE_TR("Two inputs are both called %1, so their results would overwrite each other. Give "
                                   "the folder that holds them both, or rename one."),
                        {image.name});
}

bool OutputFolder::isLayerOfResults(const Path& folder)
{
    return std::ranges::count(resultLayers(), displayName(folder)) > 0 && holdsResults(folder.parent_path());
}

bool OutputFolder::holdsResults(const Path& folder)
{
    std::error_code ignored;
    const Path recipe = folder / recipeName;
    // Another program's recipe.json must not make its neighbours fair game.
    return fs::is_regular_file(recipe, ignored) && readBytes(recipe, recipeName, 100).contains("nervure-recipe");
}

bool OutputFolder::isFinished(const Path& folder)
{
    return holdsResults(folder) && isThere(folder / imagesTableName);
}

OutputFolder::OutputFolder(Path root, FileWriter writer)
    : m_root(std::move(root)), m_staging(recordFolderOf(m_root) / "staged"), m_writer(std::move(writer))
{
    const std::string shown = displayPath(m_root);
    std::vector<Path> files = filesLikeResults();
    for (const Path& name : files)
        m_writer.requireFree(m_root / name);
    if (isThere(m_root / recipeName))
        files.emplace_back(recipeName);
    if (!files.empty() && !holdsResults(m_root))
        throw Error(NERVURE_TR("%1 already holds %2, which Nervure did not write. Choose an empty folder."),
                    {shown, displayPath(files.front())});
    std::error_code failure;
    if (fs::create_directories(recordFolderOf(m_root), failure); failure)
        refuseWrite(m_root, failure);
    // The system lets go of this lock when its process ends, even on another node of a cluster.
    m_lock = std::make_unique<Database>(recordFolderOf(m_root) / "lock");
    if (!m_lock->tryLock())
        throw Error(NERVURE_TR("Another run is writing to %1. Wait for it to end, or choose another folder."), {shown});
    // Any table will do, since a user may have deleted images.csv.
    m_replacing = std::ranges::any_of(summaryFiles(), [this](const Path& name) { return isThere(m_root / name); });
    m_own = std::make_unique<OwnFiles>(m_root);
    if (!m_own->hasList() && ResultStore::exists(m_root))
        m_own->adopt(unchangedFilesIn(m_root, recordFolderOf(m_root) / "earlier"));
}

OutputFolder::~OutputFolder() = default;

std::vector<Path> OutputFolder::filesLikeResults() const
{
    std::vector<Path> names = summaryFiles();
    std::erase_if(names, [this](const Path& name) { return !isThere(m_root / name); });
    for (const std::string& layer : resultLayers()) {
        std::error_code ignored;
        for (fs::recursive_directory_iterator file(m_root / layer, ignored), end; file != end; file.increment(ignored))
            if (const Path name = file->path().lexically_relative(m_root);
                file->is_regular_file(ignored) && !imageOfResultFile(name).empty())
                names.push_back(name);
    }
    return names;
}

std::vector<ImageResult> OutputFolder::intactResults(const JobContext& job)
{
    std::vector<ImageResult> results = ResultStore(m_root).results(job);
    std::erase_if(results, [&](const ImageResult& result) {
        job.throwIfCancelled();
        const Path& folder = result.staged ? m_staging : m_root;
        return result.failed() ||
               !std::ranges::all_of(result.files, [&](const ResultFile& file) { return file.isIn(folder); });
    });
    return results;
}

std::vector<ImageResult> OutputFolder::finishedResults(const JobContext& job)
{
    std::vector<ImageResult> results =
        m_replacing ? ResultStore(m_root).resultsInPlace(job) : std::vector<ImageResult>();
    std::erase_if(results, std::mem_fn(&ImageResult::failed));
    return results;
}

void OutputFolder::begin(const Recipe& recipe, const std::vector<ImageSource>& images,
                         const std::vector<ImageResult>& kept, const Shard& shard)
{
    requireDistinctNames(images, isThere(recordFolderOf(m_root) / "LOCK"));
    ResultStore store(m_root);
    std::vector<ImageResult> earlier = store.results();
    // Repeating a run from its own recipe.json is allowed, as that input means the same afterwards.
    if (m_writer.protects(m_root / recipeName) && !isSameRecipe(m_root / recipeName, recipe))
        m_writer.requireFree(m_root / recipeName);
    m_recipe = recipe;
    m_shard = shard;
    std::set<std::string> keptStaged;
    std::vector<ImageResult> moved;
    for (const ImageResult& result : kept) {
        (result.staged ? keptStaged : m_inPlace).insert(result.name());
        for (const ImageResult& before : std::ranges::equal_range(earlier, result.name(), {}, &ImageResult::name))
            if (before.source.path != result.source.path || before.missing != result.missing ||
                before.kept != result.kept || before.scale != result.scale)
                moved.push_back(result);
    }
    store.update(moved);
    std::erase_if(earlier,
                  [&](const ImageResult& result) { return !result.staged || keptStaged.contains(result.name()); });
    store.remove(earlier);
    stage(recipeName, recipeBytes(recipe));
    if (!m_replacing)
        putInPlace(store.results());
}

void OutputFolder::stage(const Path& name, const QByteArray& bytes)
{
    FileWriter().write(m_staging / name, bytes);
    m_own->announce(name, hashOfBytes(bytes));
}

void OutputFolder::stageSummaries(const std::vector<ImageResult>& results, const Recipe& recipe, ResultStore& store,
                                  const JobContext& job)
{
    writeSummaries(m_staging, results, recipe, store, job);
    for (const Path& name : summaryFiles())
        m_own->announce(name, hashOfFile(m_staging / name, job));
}

/// If this is cut off, the folder has no images.csv, and the next run does again whatever it finds incomplete.
void OutputFolder::putInPlace(const std::vector<ImageResult>& results)
{
    ResultStore store(m_root);
    std::vector<ImageResult> outdated;
    std::set<Path> kept;
    for (const ImageResult& result : results) {
        if (!isCurrent(result))
            outdated.push_back(result);
        else if (!result.staged)
            std::ranges::transform(result.files, std::inserter(kept, kept.end()), &ResultFile::path);
    }
    // The first step that could find the disk full comes before anything is deleted.
    store.setNote(ResultStore::staleTables, "yes");
    m_own->remove(imagesTableName);
    for (const Path& name : summaryFiles())
        m_own->remove(name);
    // The list may also hold what "sample" or "reproduce" has written here.
    for (const Path& name : m_own->names())
        if (!kept.contains(name) && std::ranges::count(resultLayers(), displayPath(*name.begin())) > 0)
            m_own->remove(name);
    store.remove(outdated);
    moveIn(recipeName);
    store.setNote(shardNote, m_shard.text());
    for (const ImageResult& result : results) {
        if (!result.staged)
            continue;
        for (const ResultFile& file : result.files)
            moveIn(file.path());
        m_inPlace.insert(result.name());
    }
    store.unstageAll();
}

void OutputFolder::putSummariesInPlace(ResultStore& store)
{
    for (const Path& name : summaryFiles())
        moveIn(name);
    store.setNote(ResultStore::staleTables, {});
}

ResultFile OutputFolder::write(const std::string& name, const QByteArray& bytes)
{
    const ResultFile file{name, bytes.size()};
    m_writer.requireFree(m_root / file.path());
    try {
        stage(file.path(), bytes);
    } catch (const UnwritableName&) {
        // The tables hold this message, and no paths of one machine.
        throw UnwritableName(
            NERVURE_TR("%1 cannot be written under that name. Give the image a shorter or plainer one."), {name});
    }
    return file;
}

void OutputFolder::add(ImageResult result, const ImageBulk& bulk)
{
    const std::scoped_lock lock(m_mutex);
    result.staged = m_replacing;
    if (!m_replacing) {
        for (const ResultFile& file : result.files)
            moveIn(file.path());
        m_inPlace.insert(result.name());
    }
    ResultStore(m_root).add(result, bulk);
}

void OutputFolder::keep(const ImageResult& result)
{
    const std::scoped_lock lock(m_mutex);
    m_inPlace.insert(result.name());
    ResultStore(m_root).update({result});
}

/// An image that seemed to be missing may have turned up under another name, and must not be counted twice.
void OutputFolder::dropRenamed(const std::vector<ImageResult>& all)
{
    std::set<std::string> newlyNamed;
    for (size_t index = 0; index < all.size(); ++index) {
        const ImageResult& result = all[index];
        const bool asBefore =
            index > 0 && all[index - 1].name() == result.name() && all[index - 1].pixelHash == result.pixelHash;
        if (result.staged && !result.failed() && !asBefore)
            newlyNamed.insert(result.pixelHash);
    }
    for (const ImageResult& result : all)
        if (result.missing && !result.staged && newlyNamed.contains(result.pixelHash))
            m_inPlace.erase(result.name());
}

std::vector<Message> OutputFolder::notices() const
{
    std::vector<Message> all = m_own->notices();
    if (!m_aboutReplaced.empty())
        all.push_back(m_aboutReplaced);
    return all;
}

std::vector<ImageResult> OutputFolder::finish(bool keepReplaced, const JobContext& job)
{
    const auto currentAmong = [this](std::vector<ImageResult> some) {
        std::erase_if(some, [this](const ImageResult& result) { return !isCurrent(result); });
        return some;
    };
    ResultStore store(m_root);
    if (!m_recipe.rejected.empty())
        store.adoptRejections(m_recipe.rejected, currentAmong(store.results(job)));
    const std::vector<ImageResult> all = store.results(job);
    dropRenamed(all);
    std::vector<ImageResult> results = currentAmong(all);
    // A setting that suits none of the images must not empty the folder.
    if (m_replacing && !results.empty() && std::ranges::all_of(results, &ImageResult::failed) &&
        !std::ranges::all_of(all, &ImageResult::failed))
        throw Error(
            Message{NERVURE_TR("Every image failed, so the earlier results have been left as they were. %1")}.withCause(
                results.front().failure));
    m_recipe.rejected = rejectionsAmong(results);
    stage(recipeName, recipeBytes(m_recipe));
    stageSummaries(results, m_recipe, store, job);
    if (m_replacing && keepReplaced)
        m_aboutReplaced = keepReplacedPictures(m_root, all, store, job);
    job.throwIfCancelled();
    if (m_replacing)
        putInPlace(all);
    else
        moveIn(recipeName);
    putSummariesInPlace(store);
    m_own->tidyList();
    std::error_code ignored;
    fs::remove_all(m_staging, ignored);
    return results;
}

void OutputFolder::rewriteSummaries(const JobContext& job)
{
    ResultStore store(m_root);
    const std::vector<ImageResult> results = store.resultsInPlace(job);
    const Recipe recipe = readRecipe(m_root / recipeName);
    stageSummaries(results, recipe, store, job);
    if (const Rejections rejected = rejectionsAmong(results); rejected != recipe.rejected) {
        stage(recipeName, withRejections(m_root / recipeName, rejected));
        moveIn(recipeName);
    }
    putSummariesInPlace(store);
}

} // namespace nervure
