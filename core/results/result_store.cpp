#include "core/results/result_store.h"

#include "core/formats/recipe_file.h"
#include "core/formats/stored_leaves.h"
#include "core/results/format_1_rows.h"
#include "core/storage/database.h"
#include "core/storage/json_file.h"
#include "core/storage/own_files.h"

#include <QSqlRecord>

namespace nervure {
namespace {

constexpr int formatVersion = 2;
constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS notes (key TEXT PRIMARY KEY, value TEXT)",
    "CREATE TABLE IF NOT EXISTS images (name TEXT, staged INTEGER, result BLOB, thumbnail BLOB, leaves BLOB, PRIMARY "
    "KEY (name, staged))",
    "CREATE TABLE IF NOT EXISTS verdicts (name TEXT PRIMARY KEY, verdict INTEGER, identity TEXT, rows_digest TEXT)",
    "CREATE INDEX IF NOT EXISTS by_identity ON verdicts (identity)"};

Path fileOf(const Path& root)
{
    return recordFolderOf(root) / "results.db";
}

QString textOf(const std::string& text)
{
    return QString::fromStdString(text);
}

QByteArray bytesOf(const ImageResult& result)
{
    return compactJson(resultToJson(result)).toUtf8();
}

/// A record may have come from anywhere, and its files are moved and copied.
bool staysWithinFolder(const ResultFile& file)
{
    const Path name = file.path();
    return name.has_parent_path() && staysBelow(name);
}

} // namespace

bool ResultStore::exists(const Path& root)
{
    return isThere(fileOf(root));
}

ResultStore::ResultStore(const Path& root) : m_database(std::make_unique<Database>(fileOf(root), 30'000))
{
    int version = 0;
    try {
        version = format();
    } catch (const BadDatabase&) {
        throw Error(NERVURE_TR("The record of results in %1 is damaged. If you delete that folder, the images will be "
                               "done again, without the verdicts and corrections of their review."),
                    {displayPath(recordFolderOf(root))});
    }
    if (version > formatVersion)
        refuseNewerFormat(displayPath(root), version, formatVersion);
    // An older one is read as it is, so that an archive can be opened, and is upgraded when an image is added.
    if (version > 0)
        return;
    m_database->beginWriting();
    for (const char* statement : schema)
        m_database->run(statement);
    m_database->run(QString("PRAGMA user_version = %1").arg(formatVersion));
    m_database->run("COMMIT");
}

ResultStore::~ResultStore() = default;

int ResultStore::format()
{
    return m_database->value("PRAGMA user_version").toInt();
}

std::vector<ImageResult> ResultStore::results(const JobContext& job)
{
    std::vector<ImageResult> all;
    for (QSqlQuery row = m_database->run("SELECT result, staged, verdict, identity, rows_digest FROM images LEFT JOIN "
                                         "verdicts USING (name) ORDER BY name, staged");
         row.next();) {
        job.throwIfCancelled();
        ImageResult& result =
            all.emplace_back(resultFromJson(parseJsonObject(row.value(0).toByteArray(), m_database->name())));
        if (!std::ranges::all_of(result.files, staysWithinFolder))
            m_database->refuseDamaged();
        result.staged = row.value(1).toBool();
        const auto verdict = static_cast<Verdict>(std::clamp(row.value(2).toInt(), 0, 2));
        if (row.value(3) == textOf(result.identity()) &&
            (verdict == Verdict::Rejected || row.value(4) == textOf(result.rowsDigest)))
            result.verdict = verdict;
        if (result.verdict == Verdict::None && result.finished())
            result.verdict = Verdict::Accepted;
    }
    return all;
}

std::vector<ImageResult> ResultStore::resultsInPlace(const JobContext& job)
{
    std::vector<ImageResult> all = results(job);
    std::erase_if(all, std::mem_fn(&ImageResult::staged));
    return all;
}

std::function<LeafTable()> ResultStore::fetchLeaves(const ImageResult& result)
{
    const QString columns = format() == 1 ? "rows0, rows1, rows2, rows3" : "leaves";
    QSqlQuery row = m_database->run("SELECT " + columns + " FROM images WHERE name = ? AND staged = ?",
                                    {textOf(result.name()), result.staged});
    QByteArrayList blobs;
    for (int column = 0, count = row.next() ? row.record().count() : 0; column < count; ++column)
        blobs << row.value(column).toByteArray();

    return [this, blobs, result] {
        const auto text = [&](int table) { return qUncompress(blobs.value(table)).toStdString(); };
        std::optional<LeafTable> leaves =
            blobs.size() > 1 ? leavesOfFormat1({text(0), text(1), text(2), text(3)}, result.scale, result.pixelHash)
                             : unpackLeaves(blobs.value(0), result.pixelHash);
        if (!leaves || leaves->size() != result.leaves.size())
            m_database->refuseDamaged();
        for (LeafRecord& leaf : *leaves)
            leaf.verdict = std::max(leaf.verdict, result.verdict);
        return std::move(*leaves);
    };
}

LeafTable ResultStore::leavesOf(const ImageResult& result)
{
    return fetchLeaves(result)();
}

void ResultStore::upgrade()
{
    m_database->beginWriting();
    if (format() == 1) {
        m_database->run("ALTER TABLE images ADD COLUMN leaves BLOB");
        for (const ImageResult& result : results())
            m_database->run("UPDATE images SET leaves = ? WHERE name = ? AND staged = ?",
                            {packLeaves(leavesOf(result)), textOf(result.name()), result.staged});
        for (int table = 0; table < 4; ++table)
            m_database->run(QString("ALTER TABLE images DROP COLUMN rows%1").arg(table));
        m_database->run(QString("PRAGMA user_version = %1").arg(formatVersion));
    }
    m_database->run("COMMIT");
}

QByteArray ResultStore::thumbnailOf(const std::string& name, bool staged)
{
    return m_database->value("SELECT thumbnail FROM images WHERE name = ? AND staged = ?", {textOf(name), staged})
        .toByteArray();
}

ImageBulk ResultStore::bulkOf(const ImageResult& result)
{
    return {leavesOf(result), thumbnailOf(result.name(), result.staged)};
}

void ResultStore::add(const ImageResult& result, const ImageBulk& bulk)
{
    if (format() < formatVersion)
        upgrade();
    // From now on its leaves say whether it is accepted, so that reopening one takes that back.
    if (result.finished())
        m_database->run("DELETE FROM verdicts WHERE name = ? AND verdict = ?",
                        {textOf(result.name()), static_cast<int>(Verdict::Accepted)});
    // A rejected picture stays rejected under a new name.
    m_database->run("INSERT OR IGNORE INTO verdicts SELECT ?, verdict, identity, '' FROM verdicts WHERE identity = ? "
                    "AND verdict = ?",
                    {textOf(result.name()), textOf(result.identity()), static_cast<int>(Verdict::Rejected)});
    m_database->run("REPLACE INTO images VALUES (?, ?, ?, ?, ?)",
                    {textOf(result.name()), result.staged, bytesOf(result), bulk.thumbnail, packLeaves(bulk.leaves)});
}

void ResultStore::update(const std::vector<ImageResult>& results)
{
    if (results.empty())
        return;
    m_database->beginWriting();
    for (const ImageResult& result : results)
        m_database->run("UPDATE images SET result = ? WHERE name = ? AND staged = ?",
                        {bytesOf(result), textOf(result.name()), result.staged});
    m_database->run("COMMIT");
}

void ResultStore::remove(const std::vector<ImageResult>& results)
{
    m_database->beginWriting();
    for (const ImageResult& result : results)
        m_database->run("DELETE FROM images WHERE name = ? AND staged = ?", {textOf(result.name()), result.staged});
    m_database->run("COMMIT");
}

void ResultStore::unstageAll()
{
    m_database->run("UPDATE OR REPLACE images SET staged = 0 WHERE staged");
}

void ResultStore::setVerdicts(const std::vector<ImageResult>& judged)
{
    m_database->beginWriting();
    for (const ImageResult& result : judged)
        m_database->run("REPLACE INTO verdicts VALUES (?, ?, ?, ?)",
                        {textOf(result.name()),
                         static_cast<int>(result.finished() && result.verdict == Verdict::Accepted ? Verdict::None
                                                                                                   : result.verdict),
                         textOf(result.identity()), textOf(result.rowsDigest)});
    setNote(staleTables, "yes");
    m_database->run("COMMIT");
}

void ResultStore::adoptRejections(const Rejections& rejected, const std::vector<ImageResult>& results)
{
    // A copy of a rejected picture may have been left in on purpose, so a hash alone finds only one that was renamed.
    std::set<std::string> renamed;
    for (const auto& [name, identity] : rejected)
        if (!std::ranges::binary_search(results, name, {}, &ImageResult::name))
            renamed.insert(identity);
    m_database->beginWriting();
    for (const ImageResult& result : results)
        if (const auto named = rejected.find(result.name());
            named == rejected.end() ? renamed.contains(result.identity()) : named->second == result.identity())
            m_database->run("INSERT INTO verdicts VALUES (?, ?, ?, '') ON CONFLICT (name) DO UPDATE SET verdict = "
                            "excluded.verdict, identity = excluded.identity WHERE identity != excluded.identity",
                            {textOf(result.name()), static_cast<int>(Verdict::Rejected), textOf(result.identity())});
    m_database->run("COMMIT");
}

ImageRecords ResultStore::corrections()
{
    const QByteArray bytes = note("corrections").toUtf8();
    return bytes.isEmpty() ? ImageRecords()
                           : recipeFromJson(parseJsonObject(bytes, m_database->name()), m_database->name()).images;
}

void ResultStore::setCorrections(const ImageRecords& records)
{
    m_database->beginWriting();
    setNote("corrections", recipeBytes({.images = records}));
    m_database->run("COMMIT");
}

QString ResultStore::note(const char* key)
{
    return m_database->value("SELECT value FROM notes WHERE key = ?", {key}).toString();
}

void ResultStore::setNote(const char* key, const QString& value)
{
    m_database->run("REPLACE INTO notes VALUES (?, ?)", {key, value});
}

Rejections rejectionsAmong(const std::vector<ImageResult>& results)
{
    Rejections rejected;
    for (const ImageResult& result : results)
        if (result.verdict == Verdict::Rejected)
            rejected[result.name()] = result.identity();
    return rejected;
}

} // namespace nervure
