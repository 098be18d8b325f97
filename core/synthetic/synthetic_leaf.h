#pragma once

#include "core/image/label_map.h"

namespace nervure {

/// A generated scan of one leaf, and the exact truth about it.
struct SyntheticLeaf {
    static constexpr double umPerPx = 100;

    cv::Mat3b pixels;
    cv::Mat1b lamina;     ///< With the petiole, and without the hole.
    cv::Mat1b veins;      ///< Every order.
    cv::Mat1b majorVeins; ///< The midrib and secondaries.
};

struct SyntheticOptions {
    int height = 1500; ///< The width is three quarters of it.
    cv::Vec3b background{243, 241, 236};
    bool ruler = true;
};

/// The same seed always gives the same leaf.
SyntheticLeaf generateLeaf(uint64_t seed, const SyntheticOptions& options = {});

/// Short strokes on the major veins and on the blade between them, such as a user would paint.
LabelMap exampleStrokes(const SyntheticLeaf& leaf, uint64_t seed);

} // namespace nervure
