#pragma once

#include "core/methods/weighted/weighted_rule.h"

namespace nervure {

/// The automatic method: rules that were evolved on generated leaves. Every pass counts as inherited.
const WeightedRules& starterRules();

} // namespace nervure
