#pragma once

#include "core/pipeline/sampling.h"

namespace nervure {

/// The share of the weight that vein gets, however much of it was painted.
constexpr double taughtVeinShare = 0.3;
/// The labels are halved like a chessboard of squares this wide. Each half's rules are tested on the other.
constexpr int squarePx = 128;

/// A cell that weighted rules learn from.
struct Lesson {
    PlaceInPatch place;
    float target = 0; ///< Exactly 0 or 1 only for a label.
    float weight = 0;
    int half = 0;
};

/// 255 for the cells of a patch that are in the second half.
cv::Mat1b secondHalfOf(const Patch& patch);

/// How far the labels take over from the automatic result, from 0 to 1. It takes many of both classes.
double trustIn(const TrainingSet& set);

/// Whether the labels cover much of the leaf around them, as tracings do and strokes do not.
bool isTraced(const TrainingSet& set);

/// The share of the leaf cells that score above `threshold`. `scores` has a plane for each patch.
double shareAbove(const TrainingSet& set, std::span<const cv::Mat1f> scores, double threshold);

/// The labels alone.
std::vector<Lesson> lessonsOf(const TrainingSet& set);

/// The labels, and anchors: unlabelled cells that are taught to keep their `scores`. While a class has few labels its
/// anchors prevail, so a first stroke corrects the result and does not replace it. Non-vein anchors keep at least
/// `bladeShare` of that class's weight, since strokes never show the blade right beside a vein.
std::vector<Lesson> anchoredLessonsOf(const TrainingSet& set, std::span<const cv::Mat1f> scores, double bladeShare,
                                      uint64_t seed);

} // namespace nervure
