#pragma once

#include <cstdint>

namespace nervure {

/// What a vein is, beyond its order. The terms are those of the Manual of Leaf Architecture (Ellis et al. 2009).
enum class VeinKind : uint8_t {
    Other,
    Midvein,
    LateralPrimary,
    MajorSecondary,
    Intersecondary,
    MinorSecondary, ///< A large branch of a secondary.
    LargeLongVein,
    SmallLongVein,
    CrossVein
};

constexpr bool isLong(VeinKind kind)
{
    return kind == VeinKind::LargeLongVein || kind == VeinKind::SmallLongVein;
}

/// How a major secondary ends.
enum class Ending : uint8_t { Unknown, AtMargin, Looping, Fading };

struct VeinRole {
    int rank = 0; ///< The order, or the width class.
    VeinKind kind = VeinKind::Other;
    Ending ending = Ending::Unknown;
};

} // namespace nervure
