#pragma once

#include <opencv2/core.hpp>

#include <array>

namespace nervure {

/// A leaf's colours for each cell, free of the lighting and the camera's gains.
struct LeafColours {
    /// Lightness, redness and blueness, each less its local mean, less what those before it explain, and in units of
    /// its own spread on this leaf. They are 0 off the leaf.
    std::array<cv::Mat1f, 3> planes;
    cv::Mat1f inner; ///< 1 for the cells that statistics are taken over, which keep clear of the margin, and else 0.
    cv::Mat1f gain;  ///< One over the local brightness, and 0 wherever the background's colour may reach.
};

LeafColours leafColoursOf(const cv::Mat& pixels, const cv::Mat1b& onLeaf);

} // namespace nervure
