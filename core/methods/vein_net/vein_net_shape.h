#pragma once

#include "core/methods/vein_net/leaf_light.h"
#include "core/neural/layer.h"

namespace nervure {

/// A U-Net that halves the cells four times, and so sees about 150 pixels each way.
inline constexpr auto veinNetShape = std::to_array<LayerShape>({{LeafLight::channels, 32},
                                                                {32, 32, 3, 2},
                                                                {32, 32},
                                                                {32, 64, 3, 2},
                                                                {64, 64},
                                                                {64, 64, 3, 2},
                                                                {64, 64},
                                                                {64, 64, 3, 2},
                                                                {64, 64},
                                                                {64, 64},
                                                                {64, 64, 3, 1, 6},
                                                                {64, 64},
                                                                {64, 64, 3, 1, 4},
                                                                {64, 32},
                                                                {32, 32, 3, 1, 2},
                                                                {32, 32},
                                                                {32, 16, 3, 1, 0},
                                                                {16, 3, 1}});

/// The sides of what it is given are multiples of this many pixels.
constexpr int veinNetGridPx = 32;

/// The channels of its last layer.
struct VeinNetAnswer {
    static constexpr int vein = 0;      ///< In log odds.
    static constexpr int majorVein = 1; ///< The same for orders 1 and 2.
    static constexpr int logWidth = 2;  ///< On a vein, its width in pixels, to base 2.
    static constexpr int count = 3;
};

} // namespace nervure
