#include "/tmp/tune.h"
#include "core/pipeline/threshold_choice.h"

#include "core/image/masks.h"
#include "core/methods/weighted/probability.h"
#include "core/methods/weighted/vein_mask.h"
#include "core/network/skeleton.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

constexpr int trialCount = 8;
constexpr float trialSpacing = 0.8F;
constexpr int toleranceCells = 2;

/// Lengths of centreline, in cells.
struct Lengths {
    double labelled = 0;
    double labelledAndFound = 0;
    double found = 0;
    double labelledInTracings = 0;
    double foundInTracings = 0;
    double foundAndLabelled = 0;
};
using Trials = std::array<Lengths, trialCount>;

float trialAt(double index, float expected)
{
    return expected + trialSpacing * static_cast<float>(index - (trialCount - 1) / 2.0);
}

/// Where every pixel has a label, apart from a narrow band along the veins. No brush stroke is as wide.
cv::Mat1b tracedPart(const cv::Mat1b& labels)
{
    cv::Mat1b traced;
    cv::morphologyEx(labels != 0, traced, cv::MORPH_CLOSE, cv::Mat(), {-1, -1}, 4);
    cv::morphologyEx(traced, traced, cv::MORPH_OPEN, cv::Mat(), {-1, -1}, 20);
    return traced;
}

Trials measure(const TrainingPatch& patch, const cv::Mat1f& scores, float expected)
{
    const cv::Mat1b labelled = skeletonOf(patch.labels == static_cast<int>(Label::Vein));
    const cv::Mat1b nearLabelled = dilated(labelled, toleranceCells);
    const cv::Mat1b traced = tracedPart(patch.labels);
    const cv::Mat1b probability = probabilityPicture(scores - expected, scores.size());
    Trials trials;
    parallelFor(trials.size(), {}, [&](size_t i) {
        const double percent = 100 / (1 + std::exp(-trialAt(static_cast<double>(i), 0)));
        const cv::Mat1b found = skeletonOf(veinMaskOf(probability, {percent}, cellPx * cellPx));
        const auto length = [](const cv::Mat1b& line) { return static_cast<double>(cv::countNonZero(line)); };
        trials[i] = {length(labelled),          length(labelled & dilated(found, toleranceCells)),
                     length(found),             length(labelled & traced),
                     length(found & traced),    length(found & traced & nearLabelled)};
    });
    return trials;
}

/// The logarithm of how good a threshold is.
double meritOf(const Lengths& lengths)
{
    const double recall = (lengths.labelledAndFound + 1) / (lengths.labelled + 1);
    if (lengths.labelledInTracings > lengths.labelled / 2) {
        const double precision = (lengths.foundAndLabelled + 1) / (lengths.foundInTracings + 1);
        // Length is what gets published, so among thresholds that fit alike the one that gets it right wins.
        const double lengthError = std::log((lengths.foundInTracings + 1) / lengths.labelledInTracings);
        return 2 * std::log(precision * recall / (precision + recall)) - tune("lw",1) * lengthError * lengthError;
    }
    // Strokes give no precision, but recall over the length found is in proportion to it (Lee and Liu 2003).
    return tune("pw",2.5) * std::log(recall) - std::log(lengths.found + 1);
}

} // namespace

double expectedThreshold(std::span<const TrainingPatch> patches, std::span<const cv::Mat1f> scores, double taughtShare)
{
    const auto logOdds = [](double share) { return std::log(share / (1 - share)); };
    double threshold = 0;
    for (int round = 0; round < 3; ++round) {
        double vein = 0;
        double leaf = 1;
        for (size_t i = 0; i < patches.size(); ++i) {
            vein += cv::countNonZero(scores[i] > threshold);
            leaf += cv::countNonZero(patches[i].patch.onLeaf);
        }
        threshold = logOdds(taughtShare) - logOdds(std::clamp(vein / leaf, 0.05, 0.5));
    }
    return threshold;
}

float chosenThreshold(std::span<const TrainingPatch> patches, std::span<const cv::Mat1f> scores, float expected,
                      const JobContext& job)
{
    std::vector<Trials> ofPatch(patches.size());
    parallelFor(patches.size(), job, [&](size_t i) { ofPatch[i] = measure(patches[i], scores[i], expected); });

    std::array<double, trialCount> merits{};
    for (size_t i = 0; i < trialCount; ++i) {
        Lengths sum;
        for (const Trials& trials : ofPatch)
            for (const auto part : {&Lengths::labelled, &Lengths::labelledAndFound, &Lengths::found, &Lengths::labelledInTracings, &Lengths::foundInTracings, &Lengths::foundAndLabelled})
                sum.*part += trials[i].*part;
        // Each stretch of labelled vein is one witness, and a move from the expected threshold needs several.
        const double witnesses = sum.labelled / tune("wit",100);
        merits[i] = witnesses * meritOf(sum) - std::pow(trialAt(static_cast<double>(i), 0) / tune("tsig",1), 2) / 2;
    }
    // The mean under those merits, which is steadier than the best of them.
    const double best = std::ranges::max(merits);
    double total = 0;
    double moment = 0;
    for (size_t i = 0; i < trialCount; ++i) {
        total += std::exp(merits[i] - best);
        moment += std::exp(merits[i] - best) * static_cast<double>(i);
    }
    return trialAt(moment / total, expected);
}

} // namespace nervure
