#include "core/leaves/numbering.h"

#include <algorithm>

namespace nervure {

void LeafNumbering::follow(const std::vector<Region>& regions)
{
    LeafMap next = LeafMap::of(m_map.size, regions);
    for (Leaf& leaf : next.leaves)
        leaf.number = 0;
    for (const Leaf& before : m_map.leaves) {
        const auto sharedWith = [&](const Leaf& leaf) { return leaf.region.intersected(before.region).area(); };
        const auto heir = std::ranges::max_element(next.leaves, {}, sharedWith);
        if (heir != next.leaves.end() && heir->number == 0 &&
            2 * sharedWith(*heir) > std::min(heir->areaPx, before.areaPx))
            heir->number = before.number;
    }
    for (Leaf& leaf : next.leaves)
        leaf.number = leaf.number == 0 ? ++m_highest : leaf.number;
    std::ranges::sort(next.leaves, {}, &Leaf::number);
    m_map = std::move(next);
}

} // namespace nervure
