#include "core/batch/output_folder.h"

#include "core/batch/result_files.h"
#include "core/io/database.h"
#include "core/io/recipe_file.h"

#include <algorithm>

namespace nervure {
namespace {

namespace fs = std::filesystem;

constexpr const char* shardNote = "shard";

/// The folder that an image's name starts from.
Path inputFolderOf(const ImageSource& image)
{
    Path folder = image.path.parent_path();
    for (auto depth = std::ranges::count(image.name, '/'); depth > 0; --depth)
        folder = folder.parent_path();
    return folder;
}

bool isSameRecipe(const Path& file, const Recipe& recipe)
{
    try {
        return recipeBytes(readRecipe(file)) == recipeBytes(recipe);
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
    return std::ranges::count(resultLayers, displayName(folder)) > 0 && holdsResults(folder.parent_path());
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
    std::vector<Path> files = earlierFiles();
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
    m_replacing = isFinished(m_root);
}

OutputFolder::~OutputFolder() = default;

std::vector<Path> OutputFolder::earlierFiles() const
{
    std::vector<Path> names = summaryFiles();
    std::erase_if(names, [this](const Path& name) { return !isThere(m_root / name); });
    for (const char* layer : resultLayers) {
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

void OutputFolder::requireNoOthers(const std::vector<ImageSource>& images,
                                   const std::vector<ImageResult>& earlier) const
{
    std::set<std::string> replaceable;
    std::set<Path> inputFolders;
    for (const ImageSource& image : images) {
        replaceable.insert(image.name);
        inputFolders.insert(inputFolderOf(image));
    }
    // An image that has been taken out of the inputs takes its results along. So does a page.
    for (const ImageResult& result : earlier)
        if (inputFolders.contains(inputFolderOf(result.source)) &&
            (result.source.page > 0 || !isThere(result.source.path)))
            replaceable.insert(result.name());
    for (const Path& name : earlierFiles())
        if (name.has_parent_path() && !replaceable.contains(imageOfResultFile(name)))
            throw Error(NERVURE_TR("%1 holds results of other images, such as %2. Choose an empty folder."),
                        {displayPath(m_root), displayPath(name)});
}

void OutputFolder::begin(const Recipe& recipe, const std::vector<ImageSource>& images,
                         const std::vector<ImageResult>& kept, const Shard& shard, OtherResults others)
{
    requireDistinctNames(images, isThere(recordFolderOf(m_root) / "LOCK"));
    ResultStore store(m_root);
    std::vector<ImageResult> earlier = store.results();
    // One more image in the list moves most of the others to another shard.
    const Shard before = shardOf(store);
    if (others == OtherResults::Refuse &&
        (shard.count == 1 || before.count != shard.count || before.index != shard.index))
        requireNoOthers(images, earlier);
    // Repeating a run from its own recipe.json is allowed, as that input means the same afterwards.
    if (m_writer.protects(m_root / recipeName) && !isSameRecipe(m_root / recipeName, recipe))
        m_writer.requireFree(m_root / recipeName);
    m_recipe = recipe;
    m_shard = shard;
    std::set<std::string> keptStaged;
    for (const ImageResult& result : kept)
        (result.staged ? keptStaged : m_inPlace).insert(result.name());
    std::erase_if(earlier,
                  [&](const ImageResult& result) { return !result.staged || keptStaged.contains(result.name()); });
    store.remove(earlier);
    FileWriter().write(m_staging / recipeName, recipeBytes(recipe));
    if (!m_replacing)
        putInPlace(store.results());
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
    fs::remove(m_root / imagesTableName);
    for (const Path& name : earlierFiles())
        if (!kept.contains(name))
            fs::remove(m_root / name);
    store.remove(outdated);
    moveFile(m_staging / recipeName, m_root / recipeName);
    store.setNote(shardNote, m_shard.text());
    for (const ImageResult& result : results) {
        if (!result.staged)
            continue;
        for (const ResultFile& file : result.files)
            moveFile(m_staging / file.path(), m_root / file.path());
        m_inPlace.insert(result.name());
    }
    store.unstageAll();
}

void OutputFolder::putSummariesInPlace(ResultStore& store) const
{
    for (const Path& name : summaryFiles())
        moveFile(m_staging / name, m_root / name);
    store.setNote(ResultStore::staleTables, {});
}

ResultFile OutputFolder::write(const std::string& name, const QByteArray& bytes) const
{
    const ResultFile file{name, bytes.size()};
    m_writer.requireFree(m_root / file.path());
    try {
        m_writer.write(m_staging / file.path(), bytes);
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
            moveFile(m_staging / file.path(), m_root / file.path());
        m_inPlace.insert(result.name());
    }
    ResultStore(m_root).add(result, bulk);
}

std::vector<ImageResult> OutputFolder::finish(const JobContext& job)
{
    ResultStore store(m_root);
    const std::vector<ImageResult> all = store.results(job);
    std::vector<ImageResult> results;
    std::ranges::copy_if(all, std::back_inserter(results),
                         [this](const ImageResult& result) { return isCurrent(result); });
    // A drive that is disconnected, or too little memory, must not empty the folder.
    if (m_replacing && !results.empty() && std::ranges::all_of(results, &ImageResult::failed) &&
        !std::ranges::all_of(all, &ImageResult::failed))
        throw Error(
            Message{NERVURE_TR("Every image failed, so the earlier results have been left as they were. %1")}.withCause(
                results.front().failure));
    writeSummaries(m_staging, results, m_recipe, store, job);
    job.throwIfCancelled();
    if (m_replacing)
        putInPlace(all);
    putSummariesInPlace(store);
    std::error_code ignored;
    fs::remove_all(m_staging, ignored);
    return results;
}

void OutputFolder::rewriteSummaries(const JobContext& job)
{
    ResultStore store(m_root);
    writeSummaries(m_staging, store.resultsInPlace(job), readRecipe(m_root / recipeName), store, job);
    putSummariesInPlace(store);
}

} // namespace nervure
