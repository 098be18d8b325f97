#pragma once

#include <opencv2/core.hpp>

#include <cstdint>

namespace nervure {

/// A square of a generated specimen, at a random magnification and in random colours, lighting and grain.
/// Many of them teach the automatic method what veins look like.
struct LeafStudy {
    cv::Mat3b pixels;
    cv::Mat1b lamina;
    cv::Mat1b veins;      ///< The share of each pixel, out of 255. Thin veins are widened to about 3 pixels.
    cv::Mat1b majorVeins; ///< The same for orders 1 and 2.
    cv::Mat1f logWidths;  ///< On the veins, their true width in pixels, to base 2.
    bool hasOrders = false;
};

LeafStudy generateStudy(uint64_t seed, int sidePx);

} // namespace nervure
