#include "core/formats/settings_json.h"

#include "core/storage/json_file.h"

namespace nervure {
namespace {

struct LaterSetting {
    const char* key;
    int firstFormat;
    const char* before;
};

constexpr std::array laterSettings{LaterSetting{"rules.mode", 2, "published"},
                                   LaterSetting{"veins.complete", 3, "false"},
                                   LaterSetting{"veins.redraw", 4, "false"}};

} // namespace

Settings settingsFromJson(const QJsonValue& value, int format, const std::string& name)
{
    auto settings = paramsFromJson<Settings>(value, name);
    for (const auto& [key, firstFormat, before] : laterSettings)
        if (format < firstFormat && value[key].isUndefined())
            setParam(settings, key, before);
    return settings;
}

} // namespace nervure
