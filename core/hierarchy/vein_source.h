#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace nervure {

/// What a venation is made from. Its pictures are the whole image's, unless said otherwise.
struct VeinSource {
    cv::Mat1b mask; ///< Empty if no veins were looked for.
    cv::Mat pixels; ///< That they were found in, which give their widths. Empty if the mask is all that there is.
    bool maskIsLines = false; ///< It says nothing of how wide they are.
    /// Set if the mask is only the course of the veins, by how much the image was enlarged to find that. The network
    /// is traced at that size, so that it does not depend on the file's pixels, and is centred on the picture.
    std::optional<double> courseZoom;
    /// Set if main veins are to be drawn on for as long as the probability is above this level.
    std::optional<float> faintLevel;
    /// The probability, or else the mask, before any corrections, which so cannot move a far part of the hierarchy.
    cv::Mat1b found;
    /// The log odds of a main vein that the picture shows, over one leaf's box and at any size. Empty with no picture.
    cv::Mat1b mainVeins;
    float leastVeinlet = 0; ///< As `networkOf` takes it.

    static constexpr float levelsPerOdds = 16;
};

} // namespace nervure
