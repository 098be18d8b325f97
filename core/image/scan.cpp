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

cv::Mat upright(cv::Mat stored, int orientation)
{
    if (orientation >= 5)
        stored = stored.t();
    const int turn = (orientation - 1) % 4;
    if (turn <= 0)
        return stored;
    cv::Mat flipped;
    cv::flip(stored, flipped, turn == 1 ? 1 : turn == 2 ? -1 : 0);
    return flipped;
}

} // namespace nervure
