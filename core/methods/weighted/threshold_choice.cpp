#include "core/methods/weighted/threshold_choice.h"

#include "core/graph/skeleton.h"
#include "core/image/masks.h"
#include "core/methods/vein_mask.h"
#include "core/methods/weighted/probability.h"
#include "core/methods/weighted/training_samples.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

constexpr int trialCount = 8;

/// How a threshold is chosen. Thresholds are in log odds.
struct ThresholdLimits {
    float trialSpacing = 0.8F;
    int toleranceCells = 2;    ///< Between a found centreline and a labelled one.
    int untracedBandCells = 4; ///< Half the width of the band that a tracing may leave unlabelled along its veins.
    int widestBrushCells = 20; ///< Half the width of a labelled area that is a tracing and not a stroke.
    double rarityGain =
        1.5; ///< The expected threshold rises by this for each unit by which veins are rarer than in training.
    double rarityOffset = 0.45;   ///< And is lower by this.
    double leastVeinShare = 0.05; ///< Of the leaf, between which the rarity is taken.
    double mostVeinShare = 0.45;
    int mostMissedPercent = 45; ///< Of what was painted as vein, that a raised threshold may miss.
    double witnessCells = 100;  ///< A stretch of labelled vein this long is one witness, and a move from the expected
                                ///< threshold needs several.
    double mostWitnesses = 60;  ///< Those on the same few leaves do not count without limit.
};
constexpr ThresholdLimits limits;

/// Lengths of centreline, in cells.
struct Lengths {
    double labelled = 0;
    double labelledAndFound = 0;
    double found = 0;
    double labelledInTracings = 0;
    double foundInTracings = 0;
    double foundAndLabelled = 0;

    Lengths operator+(const Lengths& other) const
    {
        return {labelled + other.labelled,
                labelledAndFound + other.labelledAndFound,
                found + other.found,
                labelledInTracings + other.labelledInTracings,
                foundInTracings + other.foundInTracings,
                foundAndLabelled + other.foundAndLabelled};
    }
};
using Trials = std::array<Lengths, trialCount>;

float trialAt(double index, float expected)
{
    return expected + limits.trialSpacing * static_cast<float>(index - (trialCount - 1) / 2.0);
}

/// Where every pixel has a label, apart from a narrow band along the veins. No brush stroke is as wide.
cv::Mat1b tracedPart(const cv::Mat1b& labels)
{
    cv::Mat1b traced;
    cv::morphologyEx(labels != 0, traced, cv::MORPH_CLOSE, cv::Mat(), {-1, -1}, limits.untracedBandCells);
    cv::morphologyEx(traced, traced, cv::MORPH_OPEN, cv::Mat(), {-1, -1}, limits.widestBrushCells);
    return traced;
}

Trials measure(const cv::Mat1b& labels, const cv::Mat1b& probability)
{
    const cv::Mat1b labelled = skeletonOf(labels == static_cast<int>(Label::Vein));
    const cv::Mat1b nearLabelled = dilated(labelled, limits.toleranceCells);
    const cv::Mat1b traced = tracedPart(labels);
    const auto length = [](const cv::Mat1b& line) { return static_cast<double>(cv::countNonZero(line)); };
    const double ofLabels = length(labelled);
    const double ofTracedLabels = length(labelled & traced);
    Trials trials;
    parallelFor(trials.size(), {}, [&](size_t i) {
        const double percent = 100 / (1 + std::exp(-trialAt(static_cast<double>(i), 0)));
        const cv::Mat1b found = skeletonOf(veinMaskOf(probability, {percent}, cellPx * cellPx));
        trials[i] = {ofLabels,
                     length(labelled & dilated(found, limits.toleranceCells)),
                     length(found),
                     ofTracedLabels,
                     length(found & traced),
                     length(found & traced & nearLabelled)};
    });
    return trials;
}

/// The logarithm of how good a threshold is.
double meritOf(const Lengths& lengths)
{
    const double recall = (lengths.labelledAndFound + 1) / (lengths.labelled + 1);
    // Unlike SampleWeigher::isTraced, this asks only where precision can be measured, which a small traced region
    // allows.
    if (lengths.labelledInTracings > lengths.labelled / 2) {
        const double precision = (lengths.foundAndLabelled + 1) / (lengths.foundInTracings + 1);
        // Length is what gets published, so among thresholds that fit alike the one that gets it right wins.
        const double lengthError = std::log((lengths.foundInTracings + 1) / lengths.labelledInTracings);
        return 2 * std::log(precision * recall / (precision + recall)) - lengthError * lengthError;
    }
    // Strokes give no precision, but recall over the length found is in proportion to it.
    return 2 * std::log(recall) - std::log(lengths.found + 1);
}

/// The rarer veins are than the rules were taught, the higher the threshold.
double expectedThreshold(const PatchedSet& set, std::span<const cv::Mat1f> scores)
{
    // On a whole leaf, few veins mean that only the main ones are wanted. A micrograph is taken for them all.
    if (std::ranges::all_of(set.patches, &TrainingPatch::inField))
        return 0;
    const auto logOdds = [](double share) { return std::log(share / (1 - share)); };
    double threshold = 0;
    for (int round = 0; round < 3; ++round)
        threshold =
            limits.rarityGain *
                (logOdds(trainingVeinShare) -
                 logOdds(std::clamp(shareAbove(set, scores, threshold), limits.leastVeinShare, limits.mostVeinShare))) -
            limits.rarityOffset;
    return threshold;
}

/// The threshold is never raised so far that most of what was painted as vein is missed.
float highestThreshold(const PatchedSet& set, std::span<const cv::Mat1f> scores)
{
    std::vector<float> ofVeins;
    for (const LabelledPixel& each : set.samples)
        if (each.vein)
            ofVeins.push_back(scores[each.place.block][0][each.place.cell]);
    const auto lowest = ofVeins.begin() + std::ssize(ofVeins) * limits.mostMissedPercent / 100;
    std::ranges::nth_element(ofVeins, lowest);
    return std::max(*lowest, 0.F);
}

} // namespace

float chosenThreshold(const PatchedSet& set, std::span<const cv::Mat1f> scores, const WeightedRules& rules,
                      double trust, const JobContext& job)
{
    const auto expected = static_cast<float>(trust * expectedThreshold(set, scores));
    std::vector<Trials> ofPatch(scores.size());
    parallelFor(scores.size(), job, [&](size_t i) {
        ofPatch[i] = measure(set.patches[i].labels, probabilityPicture(scores[i] - expected, rules, scores[i].size()));
    });

    std::array<double, trialCount> merits{};
    for (size_t i = 0; i < trialCount; ++i) {
        Lengths sum;
        for (const Trials& trials : ofPatch)
            sum = sum + trials[i];
        const double witnesses = std::min(sum.labelled / limits.witnessCells, limits.mostWitnesses);
        merits[i] = witnesses * meritOf(sum) - std::pow(trialAt(static_cast<double>(i), 0), 2) / 2;
    }
    // The mean under those merits, which is steadier than the best of them.
    const double best = std::ranges::max(merits);
    double total = 0;
    double moment = 0;
    for (size_t i = 0; i < trialCount; ++i) {
        total += std::exp(merits[i] - best);
        moment += std::exp(merits[i] - best) * static_cast<double>(i);
    }
    return std::min(trialAt(moment / total, expected), highestThreshold(set, scores));
}

HeldOut heldOutOf(const PatchedSet& set, std::span<const cv::Mat1f> scores, const WeightedRules& rules, float threshold)
{
    std::vector<cv::Mat1b> probabilities;
    probabilities.reserve(scores.size());
    for (const cv::Mat1f& each : scores)
        probabilities.push_back(probabilityPicture(each - threshold, rules, each.size()));
    std::array<LabelCounts, 256> atLevel{};
    for (const LabelledPixel& each : set.samples) {
        LabelCounts& counts = atLevel[probabilities[each.place.block].data[each.place.cell]];
        ++(each.vein ? counts.vein : counts.notVein);
    }
    HeldOut heldOut{HeldOutBy::Square, 2};
    for (int percent = 1; percent < 100; ++percent) {
        LabelCounts above;
        for (int level = MaskParams{static_cast<double>(percent)}.thresholdLevel() + 1; level < 256; ++level)
            above += atLevel[level];
        heldOut.curve.push_back(ratesOf(above, set.samples));
    }
    heldOut.rates = heldOut.ratesAt(MaskParams().thresholdPercent);
    return heldOut;
}

} // namespace nervure
