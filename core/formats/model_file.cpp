#include "core/formats/model_file.h"

#include "core/formats/file_kind.h"
#include "core/formats/weighted_json.h"
#include "core/storage/json_file.h"

#include <algorithm>
#include <limits>

namespace nervure {
namespace {

constexpr JsonFormat modelFormat{"nervure-model", 2, NERVURE_TR("%1 is not a Nervure model.")};

QJsonObject heldOutToJson(const HeldOut& heldOut)
{
    QJsonObject object{{"by", heldOutKey(heldOut.by)},
                       {"folds", heldOut.folds},
                       {"true_positive_rate", heldOut.rates.truePositive},
                       {"false_positive_rate", heldOut.rates.falsePositive}};
    QJsonArray curve;
    for (const Rates& rates : heldOut.curve)
        curve.append(QJsonArray{rates.truePositive, rates.falsePositive});
    if (!curve.empty())
        object["curve"] = curve;
    return object;
}

HeldOut heldOutFromJson(const QJsonValue& object)
{
    const auto by = std::ranges::find(heldOutKeys, object["by"].toString()) - heldOutKeys.begin();
    HeldOut heldOut{static_cast<HeldOutBy>(by % std::ssize(heldOutKeys)),
                    object["folds"].toInt(),
                    {object["true_positive_rate"].toDouble(), object["false_positive_rate"].toDouble()}};
    for (const QJsonValue pair : object["curve"].toArray())
        heldOut.curve.push_back({pair[0].toDouble(), pair[1].toDouble()});
    return heldOut;
}

QJsonObject trainingToJson(const Model& model)
{
    QJsonArray hashes;
    for (const std::string& hash : model.imageHashes)
        hashes.append(QString::fromStdString(hash));
    QJsonObject training{{"settings", paramsToJson(model.params)},
                         {"seed", model.seed},
                         {"vein_pixels", qint64{model.labels.vein}},
                         {"non_vein_pixels", qint64{model.labels.notVein}},
                         {"image_hashes", hashes}};
    if (model.heldOut)
        training["held_out"] = heldOutToJson(*model.heldOut);
    return training;
}

void readTraining(const QJsonValue& training, const std::string& name, Model& model)
{
    model.params = paramsFromJson<RuleParams>(training["settings"], name);
    model.seed = training["seed"].toInt();
    model.labels = {training["vein_pixels"].toInteger(), training["non_vein_pixels"].toInteger()};
    for (const QJsonValue hash : training["image_hashes"].toArray())
        model.imageHashes.push_back(hash.toString().toStdString());
    if (const QJsonValue heldOut = training["held_out"]; heldOut.isObject())
        model.heldOut = heldOutFromJson(heldOut);
}

std::vector<float> quantilesFromJson(const QJsonValue& list, const std::string& name)
{
    std::vector<float> quantiles;
    for (const QJsonValue value : list.toArray())
        if (value.isDouble() && std::abs(value.toDouble()) <= std::numeric_limits<float>::max())
            quantiles.push_back(static_cast<float>(value.toDouble()));
    if (quantiles.size() != rankCount - 1 || !std::ranges::is_sorted(quantiles))
        refuseField(name, "quantiles");
    return quantiles;
}

Rule ruleFromJson(const QJsonValue& object, const std::string& name)
{
    Rule rule;
    for (size_t feature = 0; feature < featureCount; ++feature) {
        const QJsonValue pair = object[featureInfos[feature].key];
        const RankBounds bounds{pair[0].toInt(-1), pair[1].toInt(-1)};
        if (bounds.low < 0 || bounds.low > bounds.high || bounds.high >= rankCount)
            refuseField(name, "rules");
        rule.bounds[feature] = bounds;
    }
    return rule;
}

void addRuleSet(const RuleSet& set, QJsonObject& object)
{
    QJsonObject quantiles;
    for (size_t feature = 0; feature < featureCount; ++feature) {
        QJsonArray values;
        std::ranges::for_each(set.ranks.quantiles[feature], [&](double value) { values.append(value); });
        quantiles[featureInfos[feature].key] = values;
    }
    QJsonArray rules;
    for (const Rule& rule : set.rules) {
        QJsonObject bounds;
        for (size_t feature = 0; feature < featureCount; ++feature)
            bounds[featureInfos[feature].key] = QJsonArray{rule.bounds[feature].low, rule.bounds[feature].high};
        rules.append(bounds);
    }
    object["quantiles"] = quantiles;
    object["rules"] = rules;
}

RuleSet ruleSetFromJson(const QJsonObject& object, const std::string& name)
{
    RuleSet set;
    for (size_t feature = 0; feature < featureCount; ++feature)
        set.ranks.quantiles[feature] = quantilesFromJson(object["quantiles"][featureInfos[feature].key], name);
    for (const QJsonValue rule : object["rules"].toArray())
        set.rules.push_back(ruleFromJson(rule, name));
    if (set.rules.empty())
        refuseField(name, "rules");
    return set;
}

} // namespace

QJsonObject modelToJson(const Model& model)
{
    QJsonObject object = jsonHeader(modelFormat);
    if (model.isWeighted()) {
        object["passes"] = passesToJson(model.weighted);
        object["sharpened"] = model.weighted.sharpened;
    } else {
        addRuleSet(model.ruleSet, object);
    }
    if (model.scale)
        object["zoom"] = model.scale->zoom;
    if (model.scale && model.scale->umPerPx)
        object["um_per_px"] = *model.scale->umPerPx;
    object["training"] = trainingToJson(model);
    return object;
}

Model modelFromJson(const QJsonObject& object, const std::string& name)
{
    requireFormat(object, modelFormat, name);
    Model model;
    readTraining(object["training"], name, model);
    model.params.mode = object.contains("passes") ? RuleMode::Weighted : RuleMode::Published;
    if (!model.isWeighted()) {
        model.ruleSet = ruleSetFromJson(object, name);
        return model;
    }
    model.weighted = passesFromJson(object["passes"].toArray(), name);
    model.weighted.sharpened = object["sharpened"].toBool();
    WorkingScale& scale = model.scale.emplace(std::nullopt, object["zoom"].toDouble());
    if (scale.zoom < 0.1 || scale.zoom > 4)
        refuseField(name, "zoom");
    if (object.contains("um_per_px"))
        scale.umPerPx = scaleFromJson(object["um_per_px"], ScaleSource::Typed, name).umPerPx;
    return model;
}

Model readModel(const Path& path)
{
    return modelFromJson(readJsonObject(path), displayName(path));
}

void writeModel(const FileWriter& writer, const Path& path, const Model& model)
{
    saveFile(FileKind::Model, writer, path, jsonBytes(modelToJson(model)));
}

bool isModelFile(const Path& path)
{
    return readJsonObject(path)["format"] == modelFormat.name;
}

} // namespace nervure
