#pragma once

#include "core/graph/centreline.h"

namespace nervure {

/// The tip of a lobe or of a large tooth.
struct MarginTip {
    cv::Point2f at;
    float turn = 0;      ///< In degrees, of the margin about it.
    float broadTurn = 0; ///< The same over a stretch that is longer than a tooth.
};

/// Of a blade on a leaf's grid, which is too coarse for fine teeth. The base and the apex may be among them.
std::vector<MarginTip> tipsOf(const cv::Mat1b& blade);

/// Where a line in the blade would meet the margin if it went straight on.
cv::Point2f landingOf(const Centreline& line, const cv::Mat1b& blade);

} // namespace nervure
