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

cv::Mat halvedByMax(const cv::Mat& image)
{
    cv::Mat half = cv::Mat::zeros((image.rows + 1) / 2, (image.cols + 1) / 2, image.type());
    const size_t width = image.cols;
    const size_t channels = image.channels();
    for (int y = 0; y < image.rows; ++y) {
        const uchar* from = image.ptr(y);
        uchar* to = half.ptr(y / 2);
        // Masks have a loop of their own, which is vectorised.
        const size_t paired = channels == 1 ? width / 2 : 0;
        for (size_t x = 0; x < paired; ++x)
            to[x] = std::max(to[x], std::max(from[2 * x], from[2 * x + 1]));
        for (size_t x = 2 * paired; x < width; ++x)
            for (size_t c = 0; c < channels; ++c)
                to[x / 2 * channels + c] = std::max(to[x / 2 * channels + c], from[x * channels + c]);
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

PyramidRef Pyramid::keepingThinLines(const cv::Mat& image)
{
    return pyramidOf(image, halvedByMax);
}

PyramidRef Pyramid::sampled(const cv::Mat& image)
{
    return pyramidOf(image, [](const cv::Mat& whole) {
        cv::Mat half;
        cv::resize(whole, half, {(whole.cols + 1) / 2, (whole.rows + 1) / 2}, 0, 0, cv::INTER_NEAREST_EXACT);
        return half;
    });
}

} // namespace nervure::ui
