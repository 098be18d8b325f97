#include "core/io/model_file.h"

#include "core/io/json_file.h"

#include <algorithm>
#include <limits>

namespace nervure {
namespace {

constexpr JsonFormat modelFormat{"nervure-model", 1, NERVURE_TR("%1 is not a Nervure model.")};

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
    if (const auto& heldOut = model.heldOut)
        training["held_out"] = QJsonObject{{"by", heldOut->by == HeldOutBy::Image ? "image" : "stroke"},
                                           {"folds", heldOut->folds},
                                           {"true_positive_rate", heldOut->rates.truePositive},
                                           {"false_positive_rate", heldOut->rates.falsePositive}};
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
        model.heldOut = HeldOut{heldOut["by"] == "image" ? HeldOutBy::Image : HeldOutBy::Stroke,
                                heldOut["folds"].toInt(),
                                {heldOut["true_positive_rate"].toDouble(), heldOut["false_positive_rate"].toDouble()}};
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

} // namespace

QJsonObject modelToJson(const Model& model)
{
    QJsonObject quantiles;
    for (size_t feature = 0; feature < featureCount; ++feature) {
        QJsonArray values;
        std::ranges::for_each(model.ruleSet.ranks.quantiles[feature], [&](double value) { values.append(value); });
        quantiles[featureInfos[feature].key] = values;
    }
    QJsonArray rules;
    for (const Rule& rule : model.ruleSet.rules) {
        QJsonObject bounds;
        for (size_t feature = 0; feature < featureCount; ++feature)
            bounds[featureInfos[feature].key] = QJsonArray{rule.bounds[feature].low, rule.bounds[feature].high};
        rules.append(bounds);
    }
    QJsonObject object = jsonHeader(modelFormat);
    object["quantiles"] = quantiles;
    object["rules"] = rules;
    object["training"] = trainingToJson(model);
    return object;
}

Model modelFromJson(const QJsonObject& object, const std::string& name)
{
    requireFormat(object, modelFormat, name);
    Model model;
    readTraining(object["training"], name, model);
    for (size_t feature = 0; feature < featureCount; ++feature)
        model.ruleSet.ranks.quantiles[feature] =
            quantilesFromJson(object["quantiles"][featureInfos[feature].key], name);
    for (const QJsonValue rule : object["rules"].toArray())
        model.ruleSet.rules.push_back(ruleFromJson(rule, name));
    if (model.ruleSet.rules.empty())
        refuseField(name, "rules");
    return model;
}

Model readModel(const Path& path)
{
    return modelFromJson(readJsonObject(path), displayName(path));
}

void writeModel(const FileWriter& writer, const Path& path, const Model& model)
{
    writer.write(path, jsonBytes(modelToJson(model)));
}

} // namespace nervure
