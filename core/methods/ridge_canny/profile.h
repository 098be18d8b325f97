#pragma once

#include "core/methods/ridge_canny/ridge_params.h"

namespace nervure {

/// The levels along a line that a user drew across a vein, and the filter that suits it.
struct VeinProfile {
    static constexpr double stepPx = 0.25;

    std::vector<float> levels;
    double centrePx = 0; ///< Where along the line the vein is.
    double sigmaPx = 0;  ///< The scale that responds most there.
    double widthPx = 0;  ///< That of a flat vein for which this scale responds most.
    Polarity polarity = Polarity::Dark;

    /// The shape of the filter across a ridge, fitted to the levels by height and offset.
    std::vector<float> fittedFilter(double sigma) const;
};

/// Empty if the line is too short, or has no ridge on it.
std::optional<VeinProfile> profileAcross(const Scan& scan, Channel channel, cv::Point2f from, cv::Point2f to);

} // namespace nervure
