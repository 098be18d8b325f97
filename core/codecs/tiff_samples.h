#pragma once

#include "core/codecs/image_source.h"
#include "core/codecs/tiff_plane.h"

#include <opencv2/core.hpp>

namespace nervure {

/// Every sample of a plane, at which `tiff` must stand, in 8 or 16 bits or as floats. YCbCr comes as RGB.
/// Samples of 1, 2 or 4 bits keep their values. Other odd depths are widened so that full scale stays full scale.
cv::Mat tiffSamplesOf(const ImageSource& source, const TiffHandle& tiff, const TiffPlane& plane, const JobContext& job);

} // namespace nervure
