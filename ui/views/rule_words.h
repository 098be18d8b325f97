#pragma once

// Rules in a botanist's words.

#include "core/methods/rules/rule.h"
#include "core/methods/weighted/rule_portraits.h"

#include <QString>

namespace nervure::ui {

/// Such as "60% of the fine veins, where the leaf is darker".
QString wordsFor(const RulePortrait& portrait);

/// For a published rule, by its narrowest bounds.
QString wordsFor(const Rule& rule);

} // namespace nervure::ui
