#pragma once

#include <opencv2/core.hpp>

namespace nervure {

/// Samples of any depth as 8-bit grey or RGB. Transparent parts go on white, unless that would hide a white drawing.
cv::Mat eightBitPixels(const cv::Mat& samples);

/// The opacity, from 0 to 255. Empty if there is none, or it is the same everywhere.
cv::Mat1b opacityOf(const cv::Mat& samples);
/// In 8 bits, as grey or RGB, whatever their opacity.
cv::Mat coloursOf(const cv::Mat& samples);

} // namespace nervure
