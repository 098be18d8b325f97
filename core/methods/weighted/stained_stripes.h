#pragma once

#include "core/base/job.h"
#include "core/learning/pixel_classifier.h"
#include "core/learning/resampling.h"

namespace nervure {

/// In stained maize the veins are wider than the tissue between them. The network sees too little of the leaf to tell
/// one from the other everywhere, and at its zoom the cross veins are lost. So where a leaf is plainly two-toned
/// stripes, the probability says once which tone is vein, and that tone then has `share` of the say in each pixel.
/// `working` is the image as the probability was found in it. Other leaves are left as they are.
void followStainedStripes(Probability& probability, const Scan& scan, const LeafMap& leaves, const Resampled& working,
                          const cv::Mat1b& workingLevels, float share);

} // namespace nervure
