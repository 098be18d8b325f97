#pragma once

#include "core/image/label_map.h"

#include <optional>

namespace nervure {

/// From 0 to 255, highest where the probability is at the threshold. The edges of sure veins are left out: every
/// vein has them, and a label there would teach little.
cv::Mat1b uncertaintyOf(const cv::Mat1b& probability, int thresholdLevel);

struct DoubtfulSpot {
    static constexpr int radiusPx = 40;

    cv::Point centre;
    double doubt = 0; ///< The mean uncertainty around it, from 0 to 1.
};

/// The most uncertain place that is clear of the labels and of the places in `seen`. Empty if all is sure.
std::optional<DoubtfulSpot> mostDoubtfulSpot(const cv::Mat1b& uncertainty, const LabelMap& labels,
                                             const std::vector<cv::Point>& seen);

} // namespace nervure
