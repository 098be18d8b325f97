#include "core/formats/model_file.h"

#include "core/formats/file_kind.h"
#include "core/methods/evolved/training.h"
#include "core/storage/json_file.h"

#include <algorithm>
#include <limits>

namespace nervure {
namespace {

constexpr JsonFormat modelFormat{"nervure-model", 3, NERVURE_TR("%1 is not a Nervure model.")};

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

} // namespace

QJsonObject modelToJson(const Model& model)
{
    QJsonObject object = jsonHeader(modelFormat);
    const QJsonObject own = model.classifier->toJson();
    for (auto field = own.begin(); field != own.end(); ++field)
        object.insert(field.key(), field.value());
    object["training"] = trainingToJson(model);
    return object;
}

Model modelFromJson(const QJsonObject& object, const std::string& name)
{
    requireFormat(object, modelFormat, name);
    Model model;
    readTraining(object["training"], name, model);
    model.params.mode = object.contains("passes") ? RuleMode::Weighted : RuleMode::Published;
    model.classifier = learnerFor(model.params.mode).classifierFromJson(object, name);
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
