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
} // namespace colours

/// Black through purple and orange to pale yellow, in steps of equal lightness.
const std::array<cv::Vec3b, 256>& infernoColours();

} // namespace nervure
