#include "core/formats/recipe_file.h"

#include "core/formats/edits_json.h"
#include "core/formats/model_file.h"
#include "core/formats/settings_json.h"
#include "core/storage/json_file.h"

namespace nervure {
namespace {

constexpr JsonFormat recipeFormat{"nervure-recipe", 4, NERVURE_TR("%1 is not a Nervure recipe.")};

QJsonObject recordToJson(const ImageRecord& record)
{
    QJsonObject object{{"name", QString::fromStdString(record.name)}, {"edits", editsToJson(record.edits)}};
    if (!record.specimen.empty())
        object["specimen"] = specimenToJson(record.specimen);
    if (record.inPixels)
        object["in_pixels"] = true;
    if (const auto& scale = record.scale) {
        object["um_per_px"] = scale->umPerPx;
        object["scale_source"] = scaleSourceKey(scale->source);
    }
    return object;
}

ImageRecord recordFromJson(const QJsonObject& object, const std::string& name)
{
    ImageRecord record{object["name"].toString().toStdString(), std::nullopt,
                       editsFromJson(object["edits"].toObject(), name), specimenFromJson(object["specimen"], name),
                       object["in_pixels"].toBool()};
    if (object.contains("um_per_px"))
        record.scale = scaleFromJson(object["um_per_px"],
                                     scaleSourceFromKey(object["scale_source"].toString().toStdString()), name);
    return record;
}

void putRejections(QJsonObject& object, const Rejections& rejected)
{
    QJsonObject hashes;
    for (const auto& [image, hash] : rejected)
        hashes[QString::fromStdString(image)] = QString::fromStdString(hash);
    if (hashes.isEmpty())
        object.remove("rejected");
    else
        object["rejected"] = hashes;
}

} // namespace

QByteArray recipeBytes(const Recipe& recipe)
{
    QJsonObject object = jsonHeader(recipeFormat);
    Settings settings = recipe.settings;
    const MethodRef method = recipe.method();
    settings.method = Methods::idOf(method->info());
    if (const Model* model = method->trainedModel()) {
        // The record is of how this model was trained, whatever the controls have been moved to since.
        settings.rules = model->params;
        object["model"] = modelToJson(*model);
    }
    object["settings"] = settingsToJson(settings);
    if (recipe.umPerPx)
        object["um_per_px"] = *recipe.umPerPx;
    QJsonObject images;
    for (const auto& [hash, record] : recipe.images)
        images[QString::fromStdString(hash)] = recordToJson(record);
    if (!images.isEmpty())
        object["images"] = images;
    putRejections(object, recipe.rejected);
    return jsonBytes(object);
}

QByteArray withRejections(const Path& file, const Rejections& rejected)
{
    QJsonObject object = readJsonObject(file);
    putRejections(object, rejected);
    // Format 4 only adds to format 3, and no folder with verdicts is older.
    constexpr int firstWithRejections = 4;
    if (!rejected.empty())
        object["format_version"] = std::max(object["format_version"].toInt(), firstWithRejections);
    return jsonBytes(object);
}

QByteArray commonPartOf(const Path& file)
{
    QJsonObject object = readJsonObject(file);
    for (const char* key : {"images", "rejected", "format_version"})
        object.remove(key);
    return jsonBytes(object);
}

Recipe readRecipe(const Path& path)
{
    return recipeFromJson(readJsonObject(path), displayName(path));
}

Recipe recipeFromJson(const QJsonObject& object, const std::string& name)
{
    requireFormat(object, recipeFormat, name);
    const QStringList fields{"format", "format_version", "nervure_version", "settings",
                             "model",  "um_per_px",      "images",          "rejected"};
    for (const QString& key : object.keys())
        if (!fields.contains(key))
            throw Error(NERVURE_TR("%1 has a field \"%2\" that recipes do not have."), {name, key.toStdString()});

    Recipe recipe{settingsFromJson(object["settings"], object["format_version"].toInt(), name)};
    if (object.contains("model"))
        recipe.model = std::make_shared<const Model>(modelFromJson(object["model"].toObject(), name));
    if (object.contains("um_per_px"))
        recipe.umPerPx = scaleFromJson(object["um_per_px"], ScaleSource::Typed, name).umPerPx;
    const QJsonObject images = object["images"].toObject();
    for (const QString& hash : images.keys())
        recipe.images[hash.toStdString()] = recordFromJson(images[hash].toObject(), name);
    const QJsonObject rejected = object["rejected"].toObject();
    for (const QString& image : rejected.keys())
        recipe.rejected[image.toStdString()] = rejected[image].toString().toStdString();
    return recipe;
}

} // namespace nervure
