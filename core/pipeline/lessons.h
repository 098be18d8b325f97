#pragma once

#include "core/pipeline/sampling.h"

namespace nervure {

/// A cell that weighted rules learn from.
struct Lesson {
    PlaceInPatch place;
    float target = 0; ///< Exactly 0 or 1 only for a label.
    float weight = 0;
    int half = 0;

    bool labelled() const { return target == 0 || target == 1; }
};

/// The labels are halved like a chessboard of squares this wide. Each half's rules are tested on the other.
constexpr int squarePx = 128;

/// 255 for the cells of a patch that are in the second half.
cv::Mat1b secondHalfOf(const Patch& patch);

/// How far the labels have taken over from the automatic result, from 0 to 1.
double trustIn(size_t labelledPixels);

/// The labels of both classes, weighted to a fixed share. While they are few, and `anchored`, cells that keep to the
/// automatic result make up the rest, so that a first stroke corrects it and does not replace it.
std::vector<Lesson> lessonsOf(const TrainingSet& set, std::span<const cv::Mat1f> scores, double labelShare, int seed);

} // namespace nervure
