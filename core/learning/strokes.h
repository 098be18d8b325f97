#pragma once

#include "core/image/label_map.h"

#include <string>

namespace nervure {

/// What was painted on each picture, by the hash of its pixels.
using StrokesByPicture = std::map<std::string, LabelMap>;

/// The part of some vein strokes that a wide or unsteady brush spilled beside the veins which `scores` already show,
/// if only faintly. Scores are log odds.
cv::Mat1b spillOf(const cv::Mat1b& strokes, const cv::Mat1f& scores);

/// Makes the probability obey the labels: 0 under those of non-vein, and a line of 255 along the middle of any vein
/// stroke that has no vein under it. `zoom` is that at which the probability was found.
void imposeStrokes(cv::Mat1b& probability, const LabelMap& labels, double zoom);

} // namespace nervure
