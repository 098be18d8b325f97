#include "core/image/colour_maps.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace nervure {

const std::array<cv::Vec3b, 256>& infernoColours()
{
    static const auto table = [] {
        cv::Mat1b ramp(1, 256);
        std::iota(ramp.begin(), ramp.end(), 0);
        cv::Mat3b bgr;
        cv::applyColorMap(ramp, bgr, cv::COLORMAP_INFERNO);
        std::array<cv::Vec3b, 256> rgb;
        cv::cvtColor(bgr, cv::Mat3b(1, 256, rgb.data()), cv::COLOR_BGR2RGB);
        return rgb;
    }();
    return table;
}

} // namespace nervure
