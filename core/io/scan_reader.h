#pragma once

#include "core/image/scan.h"
#include "core/io/image_source.h"

namespace nervure {

/// Reads an image for analysis, or throws an Error that names the file and the cause.
Scan readScan(const ImageSource& source, const JobContext& job = {});

/// Samples of any depth as 8-bit grey or RGB, with transparent parts on white.
cv::Mat eightBitPixels(const cv::Mat& samples);

std::string hashOfPixels(const cv::Mat& pixels, const JobContext& job = {});

} // namespace nervure
