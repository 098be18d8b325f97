#pragma once

#include "core/base/job.h"
#include "core/image/label_map.h"

#include <array>
#include <optional>

namespace nervure {

constexpr int centrelineTolerancePx = 4;

/// How a mask agrees with labels, over the labelled pixels. A figure with nothing to count is empty.
struct Agreement {
    std::optional<double> truePositiveRate;
    std::optional<double> falsePositiveRate;
    std::optional<double> overlap;      ///< Intersection over union. For tracings only.
    std::optional<double> centrelineF1; ///< Within `centrelineTolerancePx`. For tracings only.
};

inline constexpr std::array agreementFigures{&Agreement::truePositiveRate, &Agreement::falsePositiveRate,
                                             &Agreement::overlap, &Agreement::centrelineF1};

/// Each figure's mean over the images that have it.
Agreement meanOf(const std::vector<Agreement>& images);

/// `complete` says that the labels come from a tracing, and so are a fair picture of the leaf.
Agreement agreementOf(const cv::Mat1b& veins, const cv::Mat1b& labels, bool complete, const JobContext& job = {});

} // namespace nervure
