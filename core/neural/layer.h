#pragma once

#include <cstdint>
#include <vector>

namespace nervure {

/// One convolution of a U-Net. It reads the layer before it.
struct LayerShape {
    int inputs = 0;
    int outputs = 0;
    int kernel = 3;
    int stride = 1;
    int joins = -1; ///< If this names an earlier layer, the input is enlarged twofold and that one's output is added.

    bool operator==(const LayerShape&) const = default;
    int weightsPerOutput() const { return kernel * kernel * inputs; }
};

// Every value is a byte. Those between layers run from 0 to 8, so that running out of range is the activation.
constexpr float levelsPerUnit = 32;
constexpr float levelsPerAnswer = 16; ///< In the last layer's output.
constexpr int zeroLevel = 128;        ///< In the first layer's input and the last one's output.

/// An output is its scale times the sum of its bias and its weighted inputs. Those sums are whole numbers, so every
/// processor gives the same.
struct Layer {
    /// Processors without AVX-512 add two products in 16 bits, which more could overflow.
    static constexpr int greatestWeight = 63;

    LayerShape shape;
    std::vector<int8_t> weights; ///< By output, row, column and input.
    std::vector<int32_t> biases;
    std::vector<float> scales;
};

} // namespace nervure
