#pragma once

#include "core/hierarchy/venation.h"

namespace nervure {

/// Veins fade towards the margin and in shadow, where a threshold breaks them off. This gives the stretches that carry
/// those of orders 1 and 2 over their gaps and on to their tips, for as long as `evidence` is above `faint`.
std::vector<Centreline> faintStretchesOf(const Venation& venation, const cv::Mat1b& evidence, float faint);

} // namespace nervure
