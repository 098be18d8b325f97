#pragma once

#include "core/hierarchy/venation.h"

#include <array>

namespace nervure {

/// In a map of ranks, width classes start above this, so that no reader takes them for orders.
constexpr int widthClassOffset = 10;
constexpr size_t shadeCount = widthClassOffset + widthClassCount + 1;

/// A colour that veins are shown in. It is that of their rank, unless their kind has one of its own.
struct VeinShade {
    const char* name = nullptr; ///< Marked for translation.
    cv::Vec3b colour;
    uchar rank = 0; ///< As a map of ranks has it.
};

/// By the values of a map of shades, which are those of a map of ranks and a few more.
const std::array<VeinShade, shadeCount>& veinShades();
int shadeOf(const Venation& venation, const WholeVein& vein);

/// For each value of a map of ranks.
const std::array<cv::Vec3b, shadeCount>& rankColours();

/// Such as "Order 2" or "Wide", marked for translation.
const char* rankName(int rank, bool isOrder);

/// Gives each of the leaf's vein pixels the value of the edge that it belongs to. The wider of two takes their
/// junction. `valueOf` must not give 0. The result has the blade's box.
cv::Mat1b paintedByEdge(const Venation& venation, const std::function<int(int edge)>& valueOf);
cv::Mat1b shadeMapOf(const Venation& venation);
cv::Mat1b ranksOfShades(const cv::Mat1b& shades);

} // namespace nervure
