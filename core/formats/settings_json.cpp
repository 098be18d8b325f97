#include "core/formats/settings_json.h"

#include "core/storage/json_file.h"

#include <QJsonArray>

namespace nervure {
namespace {

struct LaterSetting {
    const char* key;
    int firstFormat;
    const char* before;
};

constexpr std::array laterSettings{LaterSetting{"rules.mode", 2, "published"},
                                   LaterSetting{"veins.complete", 3, "false"}, LaterSetting{"veins.redraw", 4, "false"},
                                   LaterSetting{"ants.follow", 4, "edges"}};

/// It is a list, so it is kept among the settings without being one that --set can change.
constexpr QLatin1StringView examplesKey("leaves.examples");

QJsonArray looksToJson(const std::vector<Look>& looks)
{
    QJsonArray array;
    for (const Look& look : looks)
        array.append(QJsonArray{look[0], look[1], look[2], look[3]});
    return array;
}

std::vector<Look> looksFromJson(const QJsonValue& array, const std::string& name)
{
    constexpr double farthest = 1000;
    std::vector<Look> looks;
    for (const QJsonValue entry : array.toArray())
        for (qsizetype i = 0; float& number : looks.emplace_back().val) {
            const double value = entry[i++].toDouble(farthest);
            if (std::abs(value) >= farthest)
                refuseField(name, examplesKey);
            number = static_cast<float>(value);
        }
    return looks;
}

} // namespace

QJsonObject settingsToJson(const Settings& settings)
{
    QJsonObject object = paramsToJson(settings);
    QJsonArray examples;
    for (const OutlineExample& example : settings.leaves.examples)
        examples.append(
            QJsonObject{{"leaf", looksToJson(example.leaf)}, {"background", looksToJson(example.background)}});
    if (!examples.isEmpty())
        object[examplesKey] = examples;
    return object;
}

Settings settingsFromJson(const QJsonValue& value, int format, const std::string& name)
{
    QJsonObject params = value.toObject();
    const QJsonValue examples = params.take(examplesKey);
    auto settings = paramsFromJson<Settings>(value.isObject() ? params : value, name);
    if (!examples.isUndefined() && !examples.isArray())
        refuseField(name, examplesKey);
    for (const QJsonValue example : examples.toArray()) {
        settings.leaves.examples.push_back(
            {looksFromJson(example["leaf"], name), looksFromJson(example["background"], name)});
        if (settings.leaves.examples.back().empty())
            refuseField(name, examplesKey);
    }
    for (const auto& [key, firstFormat, before] : laterSettings)
        if (format < firstFormat && value[key].isUndefined())
            setParam(settings, key, before);
    return settings;
}

} // namespace nervure
