#pragma once

#include "core/analysis/settings.h"

#include <QJsonValue>

namespace nervure {

QJsonObject settingsToJson(const Settings& settings);

/// One that is left out keeps its default, unless `format` is older than the setting. Then it takes the value that
/// gives the results of that time.
Settings settingsFromJson(const QJsonValue& value, int format, const std::string& name);

} // namespace nervure
