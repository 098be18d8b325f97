#pragma once

#include "core/hierarchy/laying.h"

namespace nervure {

/// Main veins fade towards the margin and in shadow, where a threshold breaks them off. This draws as much of each
/// stretch as has a probability above `faint`, and says whether there was any. `veins` has the blade's box.
bool drawFaintStretches(cv::Mat1b& veins, const Region& blade, const std::vector<UnseenStretch>& stretches,
                        const cv::Mat1b& probability, float faint, float cellPx);

} // namespace nervure
