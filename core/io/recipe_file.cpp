#include "core/io/recipe_file.h"

#include "core/io/json_file.h"
#include "core/io/model_file.h"

namespace nervure {
namespace {

constexpr JsonFormat recipeFormat{"nervure-recipe", 1, NERVURE_TR("%1 is not a Nervure recipe.")};

} // namespace

QByteArray recipeBytes(const Recipe& recipe)
{
    QJsonObject object = jsonHeader(recipeFormat);
    Settings settings = recipe.settings;
    if (recipe.model && settings.method == Method::Rules) {
        // The record is of how this model was trained, whatever the controls have been moved to since.
        settings.rules = recipe.model->params;
        object["model"] = modelToJson(*recipe.model);
    }
    object["settings"] = paramsToJson(settings);
    if (recipe.umPerPx)
        object["um_per_px"] = *recipe.umPerPx;
    return jsonBytes(object);
}

Recipe readRecipe(const Path& path)
{
    const std::string name = displayName(path);
    const QJsonObject object = readJsonObject(path);
    requireFormat(object, recipeFormat, name);
    const QStringList fields{"format", "format_version", "nervure_version", "settings", "model", "um_per_px"};
    for (const QString& key : object.keys())
        if (!fields.contains(key))
            throw Error(NERVURE_TR("%1 has a field \"%2\" that recipes do not have."), {name, key.toStdString()});

    Recipe recipe{paramsFromJson<Settings>(object["settings"], name)};
    if (object.contains("model"))
        recipe.model = std::make_shared<const Model>(modelFromJson(object["model"].toObject(), name));
    if (object.contains("um_per_px")) {
        recipe.umPerPx = object["um_per_px"].toDouble();
        if (!Scale{*recipe.umPerPx, ScaleSource::Typed}.plausible())
            refuseField(name, "um_per_px");
    }
    return recipe;
}

} // namespace nervure
