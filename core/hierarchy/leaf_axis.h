#pragma once

#include "core/base/job.h"
#include "core/hierarchy/branch_search.h"

#include <optional>

namespace nervure {

/// A petiole that the outline allows, on the leaf's grid.
struct Stalk {
    cv::Mat1b cells;
    cv::Point2f root;
    cv::Point2f heading; ///< Into the blade.
    bool certain = false;
};

/// What a user has said, on the leaf's grid.
struct AxisMarks {
    std::optional<cv::Point2f> base;
    std::optional<cv::Point2f> tip;
    Centreline along;                 ///< Part of the midvein, or all of it.
    std::vector<cv::Point2f> notTips; ///< The ends of veins that were given a higher order.
};

/// A midvein, and how well it and its branches explain a leaf.
struct Axis {
    Course midvein;        ///< From the base, for as far as there is evidence.
    cv::Point end;         ///< Of its path, which is within a step of the margin,
    cv::Point2f apex;      ///< and where that leads to.
    float pointedness = 0; ///< Of the margin there: 0 if it is straight, and 1 for a needle.
    int stalk = -1;
    float inland = 0; ///< How far the base is from the stalk's root, or else from the margin.
    cv::Mat1b blade;
    float score = 0;
    float baseLead = 1; ///< Over the best axis from another base, as a share of the score.
    float tipLead = 1;  ///< Over the best midvein to another part of the margin, as a share of the leaf's size.
};

/// Tries each likely base: the roots of the stalks, the place that most veins point at, and the far end of each
/// midvein that those give. Empty if no vein leads from any.
std::optional<Axis> likeliestAxisOf(const VeinEvidence& evidence, const std::vector<Stalk>& stalks,
                                    const AxisMarks& marks, const JobContext& job = {});

/// The axis's midvein by other evidence, between the same base and apex.
Course midveinAlong(const Axis& axis, const VeinEvidence& evidence, const AxisMarks& marks);

/// The part of a petiole that lies over the blade, as it may in a peltate or heart-shaped leaf.
std::optional<Course> stalkOverBlade(const Axis& axis, const Stalk& stalk, const VeinEvidence& evidence);

} // namespace nervure
