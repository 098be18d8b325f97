#pragma once

#include "core/image/label_map.h"
#include "core/leaves/leaf_map.h"

namespace nervure {

/// The labels that a tracing stands for: its lines are vein, and the rest of each leaf that it touches is not.
/// If `region` is not empty, only the part that it covers was traced, and all of the leaves within it count.
LabelMap labelsOfTracing(const cv::Mat1b& tracing, const LeafMap& leaves, const cv::Mat1b& region = {});

} // namespace nervure
