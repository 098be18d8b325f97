#pragma once

#include "core/methods/weighted/training_patches.h"

namespace nervure {

/// The share of the weight that vein gets, however much of it was painted.
constexpr double trainingVeinShare = 0.3;
/// The labels are halved like a chessboard of squares this wide. Each half's rules are tested on the other.
constexpr int squarePx = 128;

/// A cell that weighted rules learn from.
struct TrainingSample {
    FeaturePlace place;
    float target = 0; ///< Exactly 0 or 1 only for a label.
    float weight = 0;
    int half = 0;
};

/// 255 for the cells of a patch that are in the second half.
cv::Mat1b secondHalfOf(const Patch& patch);

/// The share of the leaf cells that score above `threshold`. `scores` has a plane for each patch.
double shareAbove(const PatchedSet& set, std::span<const cv::Mat1f> scores, double threshold);

/// One class's labels. Their weights are in proportion to what they say.
struct ClassLabels {
    ClassLabels(const PatchedSet& set, bool vein);

    /// From 0 for no labels to 1 for many.
    double trust(double halfwayPx) const;

    std::vector<TrainingSample> samples;
    double worthPx = 0;
};

/// Weighs the labels of a training set, which must outlive it.
class SampleWeigher {
public:
    explicit SampleWeigher(const PatchedSet& set) : m_set(set), m_vein(set, true), m_blade(set, false) {}

    /// How far the labels take over from the automatic result, from 0 to 1. It takes many of both classes.
    double trust() const;
    /// How far the labels find fault with the start, from 0 to 1. Strokes that only confirm it are no reason to leave
    /// it.
    double dissent() const;
    /// Whether the labels cover much of the leaf around them, as tracings do and strokes do not.
    bool isTraced() const;

    /// Whether the labels say the opposite of the start: it is sure that their vein is blade and their blade vein, and
    /// its
    /// own veins are pale where theirs are dark, or dark where theirs are pale.
    bool reversesStart() const;
    /// The labels alone.
    std::vector<TrainingSample> samples() const;
    /// The labels, and anchors: unlabelled cells that are taught to keep their `scores`. While a class has few labels
    /// its anchors prevail, so a first stroke corrects the result and does not replace it. Non-vein anchors keep at
    /// least `bladeShare` of that class's weight, since strokes never show the blade right beside a vein.
    std::vector<TrainingSample> anchoredSamples(std::span<const cv::Mat1f> scores, double bladeShare, double dissent,
                                                uint64_t seed) const;

private:
    std::vector<cv::Mat1f> startScores() const;

    const PatchedSet& m_set;
    ClassLabels m_vein;
    ClassLabels m_blade;
};

} // namespace nervure
