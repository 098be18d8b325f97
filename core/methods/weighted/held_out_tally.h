#pragma once

#include "core/methods/weighted/booster.h"

namespace nervure {

/// Follows how one half's rules do on the other half's labels, rule by rule.
class HeldOutTally {
public:
    explicit HeldOutTally(BoostingTable otherHalf) : m_table(std::move(otherHalf)) {}

    /// The accuracy with that rule, at the best threshold, which a new pass's rescaling of the scores leaves as it is.
    double add(const WeightedRule& rule);

private:
    BoostingTable m_table;
};

} // namespace nervure
