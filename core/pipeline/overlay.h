#pragma once

#include "core/pipeline/analyse.h"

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

/// The leaves' outermost pixels, along their holes too.
cv::Mat1b outlinesOf(const LeafMap& leaves, int widthPx = 1);

/// The veins, outlines and leaf numbers drawn on the image, in RGB.
cv::Mat3b overlayOf(const Scan& scan, const Analysis& analysis);

} // namespace nervure
