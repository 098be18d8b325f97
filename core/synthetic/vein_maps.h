#pragma once

#include "core/synthetic/study_plan.h"

namespace nervure {

/// How strongly veins show, by their width.
struct Prominence {
    double fullWidth = 1;
    double power = 0;

    double of(double width) const { return std::min(1.0, std::pow(width / fullWidth, power)); }
};

/// A plan's veins, pixel by pixel.
struct VeinMaps {
    static constexpr float leastMarkedWidth = 2.8F;

    cv::Mat1f cover;     ///< The share of the pixel.
    cv::Mat1f stain;     ///< That, times the vein's prominence.
    cv::Mat1f core;      ///< 1 along the middle of a wide vein, and 0 at its edges.
    cv::Mat1f sheath;    ///< 1 right beside a vein, and 0 about its width away.
    cv::Mat1f logWidths; ///< Of the marked veins, to base 2. None counts as under one pixel.
    /// For each order up to the plan's finest, its veins and those of lower orders, none thinner than
    /// `leastMarkedWidth`.
    std::vector<cv::Mat1f> marked;

    VeinMaps(const StudyPlan& plan, int sidePx, const Prominence& prominence, Dice& dice);

    const cv::Mat1f& major() const { return marked.at(2); }
};

} // namespace nervure
