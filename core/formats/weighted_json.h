#pragma once

#include "core/methods/weighted/weighted_rule.h"

#include <QJsonArray>

namespace nervure {

QJsonArray passesToJson(const WeightedRules& rules);
/// `name` is the file's, for messages.
WeightedRules passesFromJson(const QJsonArray& passes, const std::string& name);

} // namespace nervure
