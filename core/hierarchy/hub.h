#pragma once

#include "core/hierarchy/vein_evidence.h"

namespace nervure {

/// The place on a vein of the blade that most of its veins point at. It is the base of a peltate or palmate leaf.
cv::Point2f hubOf(const VeinEvidence& evidence, const cv::Mat1b& blade);

} // namespace nervure
