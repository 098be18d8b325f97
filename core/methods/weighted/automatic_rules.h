#pragma once

#include "core/methods/weighted/weighted_rule.h"

namespace nervure {

/// Those of resources/models/automatic.json, which were evolved on generated leaves. Every pass counts as inherited.
const WeightedRules& automaticRules();

} // namespace nervure
