#pragma once

#include <opencv2/core.hpp>

#include <memory>
#include <vector>

namespace nervure::ui {

struct Pyramid;
using PyramidRef = std::shared_ptr<const Pyramid>;

/// An image at full size, then halved again and again, so that a frame costs the same at any zoom.
/// A pixel of level n covers exactly 2^n pixels each way.
struct Pyramid {
    /// At the last, a label tile is one pixel.
    static constexpr int levelCount = 8;

    std::vector<cv::Mat> levels;

    static PyramidRef averaged(const cv::Mat& image);
    /// Each pixel is the greatest of those that it covers.
    static PyramidRef keepingThinLines(const cv::Mat& image);
    /// Each pixel is one of those that it covers, for values that must not be mixed.
    static PyramidRef sampled(const cv::Mat& image);
    static PyramidRef of(const cv::Mat& image, bool thinLines)
    {
        return thinLines ? keepingThinLines(image) : averaged(image);
    }
};

} // namespace nervure::ui
