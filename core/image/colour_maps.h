#pragma once

#include <opencv2/core.hpp>

#include <array>

// All in RGB.
namespace nervure {

/// From the palette of Okabe and Ito, whose colours stay distinct with every common kind of colour blindness.
namespace colours {
inline const cv::Vec3b orange{230, 159, 0};
inline const cv::Vec3b skyBlue{86, 180, 233};
inline const cv::Vec3b yellow{240, 228, 66};
inline const cv::Vec3b blue{0, 114, 178};
inline const cv::Vec3b vermilion{213, 94, 0};
inline const cv::Vec3b purple{204, 121, 167};
inline const cv::Vec3b green{0, 158, 115};
} // namespace colours

/// Four 8-bit channels at once, with `alpha` from 0 to 256.
inline uint32_t blendedPixel(uint32_t under, uint32_t over, uint32_t alpha)
{
    constexpr uint32_t pair = 0xff00ff;
    const auto mix = [=](uint32_t a, uint32_t b) { return (b & pair) * alpha + (a & pair) * (256 - alpha); };
    return (mix(under, over) >> 8 & pair) | (mix(under >> 8, over >> 8) & ~pair);
}

/// Black through purple and orange to pale yellow, in steps of equal lightness.
const std::array<cv::Vec3b, 256>& infernoColours();

} // namespace nervure
