#pragma once

#include "core/analysis/analyse.h"
#include "core/synthetic/synthetic_leaf.h"

#include <benchmark/benchmark.h>

namespace nervure::bench {

inline const SyntheticLeaf& leaf()
{
    static const SyntheticLeaf generated = generateLeaf(1);
    return generated;
}

/// The middle of the leaf, mirrored until it fills a square, so that every pixel is lamina.
inline cv::Mat allLeaf(const cv::Mat& layer, int side)
{
    const cv::Mat middle = layer(cv::Rect(330, 700, 360, 360));
    cv::Mat square;
    cv::copyMakeBorder(middle, square, 0, side - middle.rows, 0, side - middle.cols,
                       cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
    return square;
}

inline void reportMegapixels(benchmark::State& state, cv::Size size)
{
    state.counters["MP"] = {size.area() / 1e6, benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace nervure::bench
