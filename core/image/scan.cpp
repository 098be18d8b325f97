#include "core/image/scan.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

cv::Mat1b greyOf(const cv::Mat& pixels)
{
    if (pixels.channels() == 1)
        return pixels;
    cv::Mat1b grey;
    cv::cvtColor(pixels, grey, cv::COLOR_RGB2GRAY);
    return grey;
}

cv::Mat3b rgbOf(const cv::Mat& pixels)
{
    if (pixels.channels() == 3)
        return pixels;
    cv::Mat3b rgb;
    cv::cvtColor(pixels, rgb, cv::COLOR_GRAY2RGB);
    return rgb;
}

} // namespace nervure
