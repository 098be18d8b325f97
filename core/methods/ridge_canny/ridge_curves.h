#pragma once

#include "core/methods/ridge_canny/linking.h"

namespace nervure {

/// In the image's pixels, to a fraction of one.
struct CurvePoint {
    cv::Point2f position;
    float widthPx = 1;
};

using RidgeCurve = std::vector<CurvePoint>;

/// Places each chain's points on their peaks, and measures the ridge's width at each from the image.
std::vector<RidgeCurve> curvesOf(const std::vector<Chain>& chains, const RidgeField& field, const Scan& scan,
                                 const JobContext& job = {});

cv::Mat1b drawCurves(const std::vector<RidgeCurve>& curves, cv::Size size, RidgeOutput output);

} // namespace nervure
