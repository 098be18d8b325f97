#pragma once

// Ridge-Canny (Palaniswamy, Thacker and Klingenberg 2005). See docs/methods.md.

#include "core/methods/ridge_canny/ridge_curves.h"

#include <memory>

namespace nervure {

struct Ridges {
    RidgeFilterParams filter; ///< As it was asked for, with any Auto.
    std::shared_ptr<const RidgeField> field;
    Thresholds thresholds;
    std::vector<RidgeCurve> curves;
    cv::Mat1b mask;
    Message whyEmpty;
};

/// `earlier`, if it is of the same scan and leaves, saves filtering again when only the thresholds have changed.
Ridges findRidges(const Scan& scan, const LeafMap& leaves, const RidgeParams& params, const JobContext& job = {},
                  const Ridges* earlier = nullptr);

/// From a field to curves and a mask. The scan and leaves may be a part of those that the statistics came from.
Ridges traceRidges(const Scan& scan, const LeafMap& leaves, std::shared_ptr<const RidgeField> field,
                   const RidgeParams& params, const JobContext& job = {});

} // namespace nervure
