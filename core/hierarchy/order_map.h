#pragma once

#include "core/hierarchy/venation.h"

#include <array>

namespace nervure {

/// In a map of ranks, width classes start above this, so that no reader takes them for orders.
constexpr int widthClassOffset = 10;

/// For each value of a map of ranks.
const std::array<cv::Vec3b, widthClassOffset + widthClassCount + 1>& rankColours();
/// Such as "Order 2" or "Wide", marked for translation.
const char* rankName(int rank, bool isOrder);

/// Gives each of the leaf's vein pixels the value of the edge that it belongs to. The wider of two takes their
/// junction. `valueOf` must not give 0. The result has the blade's box.
cv::Mat1b paintedByEdge(const Venation& venation, const std::function<int(int edge)>& valueOf);
cv::Mat1b rankMapOf(const Venation& venation);

} // namespace nervure
