#pragma once

#include "core/base/job.h"
#include "core/image/scan.h"

#include <vector>

namespace nervure {

/// A ruler in a picture, as it was read.
struct Ruler {
    struct Tick {
        cv::Point2f foot;
        cv::Point2f tip;
        bool isWhole = false; ///< A whole centimetre or inch.
    };

    std::vector<Tick> ticks;
    bool inInches = false;
};

/// With the scale of a ruler in the picture, if there is one whose unit is clear. If there is one whose unit is not,
/// the scan keeps a dpi tag only if that fits the ticks. See "Rulers" in docs/methods.md.
Scan withScaleOfRuler(Scan scan, const JobContext& job = {});

/// With the ruler that its scale was once read from, if it was. The scale stays.
Scan withItsRuler(Scan scan, const JobContext& job = {});

} // namespace nervure
