#pragma once

#include "core/methods/ridge_canny/ridge_canny.h"

namespace nervure {

/// One stage of the method in RGB, at the scan's size.
cv::Mat3b stagePicture(RidgeStage stage, const Scan& scan, const LeafMap& leaves, const Ridges& ridges,
                       const JobContext& job = {});

} // namespace nervure
