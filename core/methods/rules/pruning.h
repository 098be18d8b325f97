#pragma once

// Cope, Remagnino, Barman and Wilkin (2010), section 3.4.

#include "core/methods/rules/sample_index.h"

namespace nervure {

/// Removes, one at a time, the rule whose removal most raises the quality, until every removal would lower it.
/// Quality is true positives less `falsePositiveCost` times false positives.
std::vector<Rule> withoutRedundantRules(std::vector<Rule> rules, const SampleIndex& index, double falsePositiveCost);

} // namespace nervure
