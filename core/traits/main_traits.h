#pragma once

#include "core/traits/columns.h"
#include "core/traits/leaf_traits.h"

#include <span>

namespace nervure {

/// The few that a leaf of this kind is measured for, the foremost first.
std::vector<const Column<LeafTraits>*> summaryColumnsOf(const MeasuredLeaf& leaf);

/// Those by which one way of finding veins is set beside another.
inline constexpr std::array<Value LeafTraits::*, 4> mainTraitFields{&LeafTraits::vla, &LeafTraits::areoles,
                                                                    &LeafTraits::freeEndings, &LeafTraits::secondaries};
const Column<LeafTraits>& mainColumn(size_t trait);

/// In pixels. Not a number where a trait is empty.
using MainTraits = std::array<double, mainTraitFields.size()>;

MainTraits mainTraitsOf(const LeafTraits& traits);
/// Of several leaves as one: counts are added, and VLA is per all their area.
MainTraits mainTraitsOf(std::span<const MeasuredLeaf> leaves);

/// For each trait, the furthest that any of `others` lies from `own`, as a share of it.
MainTraits greatestChangeOf(const MainTraits& own, std::span<const MainTraits> others);

} // namespace nervure
