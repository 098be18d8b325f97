#pragma once

#include "core/image/label_map.h"
#include "core/io/files.h"

// Each of these throws an Error unless the file has the given size and is what it is read as.
namespace nervure {

/// 0 unlabelled, 1 vein, 2 not vein.
LabelMap readLabels(const Path& path, cv::Size size, const JobContext& job = {});

/// Lines on a plain or transparent ground, in either polarity and with any two values.
cv::Mat1b readTracing(const Path& path, cv::Size size, const JobContext& job = {});

/// The light or opaque part of a two-valued image.
cv::Mat1b readRegionMask(const Path& path, cv::Size size, const JobContext& job = {});

} // namespace nervure
