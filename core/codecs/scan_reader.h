#pragma once

#include "core/codecs/image_decoder.h"
#include "core/image/scan.h"

namespace nervure {

/// Reads an image for analysis, or throws an Error that names the file and the cause.
Scan readScan(const ImageSource& source, const JobContext& job = {}, PageCounting counting = PageCounting::Pictures);

std::string hashOfPixels(const cv::Mat& pixels, const JobContext& job = {});

} // namespace nervure
