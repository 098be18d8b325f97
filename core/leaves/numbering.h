#pragma once

#include "core/leaves/leaf_map.h"

namespace nervure {

/// Follows an image's leaves through their corrections, so that each keeps its number. No number is given twice.
class LeafNumbering {
public:
    explicit LeafNumbering(LeafMap found) : m_map(std::move(found)), m_highest(static_cast<int>(m_map.leaves.size())) {}

    /// Of a leaf's parts the largest keeps its number, and joined leaves take the lowest of theirs.
    void follow(const std::vector<Region>& regions);
    const LeafMap& map() const { return m_map; }

private:
    LeafMap m_map;
    int m_highest;
};

} // namespace nervure
