#pragma once

#include "core/image/scale.h"
#include "core/traits/leaf_table.h"

#include <optional>

namespace nervure {

/// The leaves of an image whose record holds lines of leaves.csv, veins.csv, areoles.csv and regions.csv, as Nervure
/// 0.2's does. They give the same lines again. Each leaf is known by its centre. Empty if the lines are damaged.
std::optional<LeafTable> leavesOfFormat1(const std::array<std::string, 4>& lines, const std::optional<Scale>& scale,
                                         const std::string& pixelHash);

} // namespace nervure
