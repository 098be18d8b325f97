#pragma once

// Rules in a botanist's words.

#include "core/methods/rules/rule.h"
#include "core/methods/weighted/weighted_rule.h"

#include <QString>

namespace nervure::ui {

/// Where a rule holds, such as "Where veins lie close by, except on a long vein".
QString wordsFor(const WeightedRule& rule, const Pass& pass);

/// The same for a published rule, by its narrowest bounds.
QString wordsFor(const Rule& rule);

} // namespace nervure::ui
