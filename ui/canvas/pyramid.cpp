#include "ui/canvas/pyramid.h"

#include <opencv2/imgproc.hpp>

namespace nervure::ui {
namespace {

cv::Mat halvedByMean(const cv::Mat& image)
{
    const cv::Rect even(0, 0, image.cols / 2 * 2, image.rows / 2 * 2);
    cv::Mat half;
    if (even.empty()) {
        cv::resize(image, half, {(image.cols + 1) / 2, (image.rows + 1) / 2}, 0, 0, cv::INTER_AREA);
        return half;
    }
    cv::resize(image(even), half, even.size() / 2, 0, 0, cv::INTER_AREA);
    cv::copyMakeBorder(half, half, 0, image.rows % 2, 0, image.cols % 2, cv::BORDER_REPLICATE);
    return half;
}

cv::Mat halvedByOr(const cv::Mat& flags)
{
    cv::Mat1b half((flags.rows + 1) / 2, (flags.cols + 1) / 2, uchar{0});
    const size_t width = flags.cols;
    for (int y = 0; y < flags.rows; ++y) {
        const uchar* from = flags.ptr(y);
        uchar* to = half[y / 2];
        for (size_t x = 0; x < width / 2; ++x)
            to[x] |= from[2 * x] | from[2 * x + 1];
        to[half.cols - 1] |= from[width - 1];
    }
    return half;
}

PyramidRef pyramidOf(const cv::Mat& image, cv::Mat (*halved)(const cv::Mat&))
{
    auto pyramid = std::make_shared<Pyramid>(std::vector{image});
    while (pyramid->levels.size() < Pyramid::levelCount)
        pyramid->levels.push_back(halved(pyramid->levels.back()));
    return pyramid;
}

} // namespace

PyramidRef Pyramid::averaged(const cv::Mat& image)
{
    return pyramidOf(image, halvedByMean);
}

PyramidRef Pyramid::keepingThinLines(const cv::Mat1b& flags)
{
    return pyramidOf(flags, halvedByOr);
}

} // namespace nervure::ui
