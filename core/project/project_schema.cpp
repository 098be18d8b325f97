#include "core/project/project_schema.h"

#include "core/formats/edits_json.h"
#include "core/formats/file_kind.h"
#include "core/formats/model_file.h"
#include "core/formats/settings_json.h"
#include "core/project/format_3_digest.h"
#include "core/storage/database.h"
#include "core/storage/json_file.h"
#include "core/storage/label_tiles.h"

namespace nervure {
namespace {

constexpr int formatVersion = 4;
constexpr int storedTileSide = 128;
static_assert(tileSide == storedTileSide, "Saved projects need a migration if the label tiles change");

constexpr std::array schema{
    "CREATE TABLE project (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE images (id INTEGER PRIMARY KEY, name TEXT NOT NULL, relative_path BLOB NOT NULL, "
    "absolute_path BLOB NOT NULL, page INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, "
    "file_hash TEXT NOT NULL, pixel_hash TEXT NOT NULL, file_um_per_px REAL, file_scale_source TEXT, um_per_px REAL, "
    "scale_source TEXT, scale_confirmed INTEGER NOT NULL, edits TEXT NOT NULL)",
    "CREATE TABLE label_tiles (image INTEGER NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, labels BLOB NOT NULL, "
    "PRIMARY KEY (image, x, y))"};

QVariantList columnsOf(const std::optional<Scale>& scale)
{
    if (!scale)
        return {QVariant(), QVariant()};
    return {scale->umPerPx, scaleSourceKey(scale->source)};
}

std::optional<Scale> scaleOf(const QVariant& umPerPx, const QVariant& source, const Database& database)
{
    if (umPerPx.isNull())
        return std::nullopt;
    const Scale scale{umPerPx.toDouble(), scaleSourceFromKey(source.toString().toStdString())};
    if (!scale.plausible())
        database.refuseDamaged();
    return scale;
}

void writeLabels(Database& database, qint64 image, const LabelMap::Tiles& tiles, const LabelMap::Tiles& saved)
{
    for (const auto& [origin, tile] : saved)
        if (!tiles.contains(origin))
            database.run("DELETE FROM label_tiles WHERE image = ? AND x = ? AND y = ?", {image, origin.x, origin.y});
    for (const auto& [origin, tile] : tiles)
        if (const auto old = saved.find(origin); old == saved.end() || old->second != tile)
            database.run("REPLACE INTO label_tiles VALUES (?, ?, ?, ?)", {image, origin.x, origin.y, packed(*tile)});
}

void readLabels(Database& database, ProjectImage& image)
{
    QSqlQuery row = database.run("SELECT x, y, labels FROM label_tiles WHERE image = ?", {qint64{image.id}});
    while (row.next()) {
        const cv::Point origin(row.value(0).toInt(), row.value(1).toInt());
        if (!setPackedTile(image.labels, origin, row.value(2).toByteArray()))
            database.refuseDamaged();
    }
}

void writeImage(Database& database, const ProjectImage& image, const Path& folder)
{
    const ImageSource& source = image.source;
    const Path real = resolved(source.path.parent_path()) / source.path.filename();
    QJsonObject said = editsToJson(image.edits);
    said["specimen"] = specimenToJson(image.specimen);
    said["is_check"] = image.isCheck;
    if (image.rulerScale)
        said["ruler_um_per_px"] = image.rulerScale->umPerPx;
    database.run("REPLACE INTO images VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 QVariantList{qint64{image.id}, QString::fromStdString(source.name),
                              bytesOfPath(real.lexically_proximate(folder)), bytesOfPath(source.path), source.page,
                              image.size().width, image.size().height, QString::fromStdString(image.fileHash),
                              QString::fromStdString(image.pixelHash)} +
                     columnsOf(image.fileScale) + columnsOf(image.scale) +
                     QVariantList{image.scaleConfirmed, compactJson(said)});
}

ProjectImage readImage(Database& database, const QSqlQuery& row, const Path& folder)
{
    // Beside the project if the folder has moved, and else where it was if only the project file has.
    const Path beside = (folder / pathFromBytes(row.value("relative_path").toByteArray())).lexically_normal();
    const Path path = isThere(beside) ? beside : pathFromBytes(row.value("absolute_path").toByteArray());
    const QString name = row.value("name").toString();
    const QJsonObject said = parseJsonObject(row.value("edits").toByteArray(), database.name());
    ProjectImage image{.id = row.value("id").toLongLong(),
                       .source = {path, name.toStdString(), row.value("page").toInt()},
                       .fileHash = row.value("file_hash").toString().toStdString(),
                       .pixelHash = row.value("pixel_hash").toString().toStdString(),
                       .fileScale = scaleOf(row.value("file_um_per_px"), row.value("file_scale_source"), database),
                       .scale = scaleOf(row.value("um_per_px"), row.value("scale_source"), database),
                       .scaleConfirmed = row.value("scale_confirmed").toBool(),
                       .edits = editsFromJson(said, database.name()),
                       .specimen = specimenFromJson(said["specimen"], database.name()),
                       .labels = LabelMap(cv::Size(row.value("width").toInt(), row.value("height").toInt())),
                       .isCheck = said["is_check"].toBool()};
    if (said.contains("ruler_um_per_px"))
        image.rulerScale = scaleFromJson(said["ruler_um_per_px"], ScaleSource::RulerFound, database.name());
    // Results are written under the name, which must not lead out of their folder.
    const QStringList parts = name.split('/');
    if (image.size().empty() || image.source.page < 0 || parts.contains("..") || parts.contains(""))
        database.refuseDamaged();
    readLabels(database, image);
    return image;
}

void writeImages(Database& database, const ImageList& images, const ImageList& saved, const Path& folder)
{
    std::map<int64_t, ImageRef> remaining;
    for (const ImageRef& image : saved)
        remaining[image->id] = image;
    const LabelMap none;
    for (const ImageRef& image : images) {
        const ImageRef old = remaining[image->id];
        remaining.erase(image->id);
        if (old == image)
            continue;
        writeImage(database, *image, folder);
        writeLabels(database, image->id, image->labels.tiles(), (old ? old->labels : none).tiles());
    }
    for (const auto& [id, image] : remaining) {
        database.run("DELETE FROM images WHERE id = ?", {qint64{id}});
        database.run("DELETE FROM label_tiles WHERE image = ?", {qint64{id}});
    }
}

} // namespace

Project readProject(const Path& file, const JobContext& job)
{
    // Reading first gives the usual messages, and keeps SQLite from creating a file that is not there.
    const bool isSqlite = readBytes(file, displayName(file), 16).startsWith("SQLite format 3");
    Database database(file);
    if (!isSqlite || database.value("PRAGMA application_id").toInt() != projectApplicationId)
        database.refuseOtherFile();
    if (const int version = database.value("PRAGMA user_version").toInt(); version > formatVersion)
        refuseNewerFormat(database.name(), version, formatVersion);
    database.run("BEGIN");
    if (database.value("PRAGMA integrity_check") != "ok")
        database.refuseDamaged();

    const auto entry = [&](const char* key) {
        return database.value("SELECT value FROM project WHERE key = ?", {key}).toByteArray();
    };
    // A project spells out every setting that there was when it last changed one, which may be in any format.
    constexpr int oldestFormat = 1;
    Project project{.settings = settingsFromJson(parseJsonObject(entry("settings"), database.name()), oldestFormat,
                                                 database.name())};
    project.settings.majorOnlyFromPreset = entry("major_only_from_preset") == "true";
    if (const QByteArray model = entry("model"); !model.isEmpty())
        project.model =
            std::make_shared<const Model>(modelFromJson(parseJsonObject(model, database.name()), database.name()));
    for (QSqlQuery row = database.run("SELECT * FROM images ORDER BY id"); row.next();) {
        job.throwIfCancelled();
        project.images.push_back(
            std::make_shared<const ProjectImage>(readImage(database, row, resolved(file).parent_path())));
    }
    QByteArray state = entry("model_state");
    if (const QByteArray digest = entry("model_digest"); !digest.isEmpty())
        state = digest.toULongLong(nullptr, 16) == format3DigestOf(project) ? "current" : "stale";
    if (!state.isEmpty())
        project.trainedOn = state == "current" ? project.trainingKey() : Key();
    return project;
}

void writeProject(const Path& file, const Project& project, const Project* saved)
{
    Database database(file);
    database.beginWriting();
    if (!saved) {
        database.run(QString("PRAGMA application_id = %1").arg(projectApplicationId));
        for (const char* statement : schema)
            database.run(statement);
    }
    // The tables are those of format 1. Only the JSON in them holds more.
    database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
    const auto put = [&](const char* key, const QString& value) {
        database.run("REPLACE INTO project VALUES (?, ?)", {key, value});
    };
    if (!saved || saved->settings != project.settings) {
        put("settings", compactJson(settingsToJson(project.settings)));
        put("major_only_from_preset", project.settings.majorOnlyFromPreset ? "true" : "false");
    }
    if (!saved || saved->model != project.model)
        put("model", project.model ? compactJson(modelToJson(*project.model)) : "");
    // The verdict is saved, and not the key, so that no later version's keys can make a model look stale.
    put("model_state", !project.trainedOn ? "" : project.modelIsStale() ? "stale" : "current");
    database.run("DELETE FROM project WHERE key = 'model_digest'");
    writeImages(database, project.images, saved ? saved->images : ImageList{}, resolved(file).parent_path());
    database.run("COMMIT");
}

} // namespace nervure
