#include "core/methods/weighted/training_samples.h"

#include "core/methods/weighted/booster.h"

#include <algorithm>

namespace nervure {
namespace {

/// How labels are weighed against the result that they correct.
struct WeightLimits {
    double pixelsPerStroke =
        80; ///< A click says far more than one pixel of a stroke, so each stroke counts for this many besides its own.
    double halfTrustPx = 1800;    ///< The labels of one class that are trusted as much as the result before them.
    double veinHalfTrustPx = 650; ///< Vein strokes are thin, so they count in full long before the veins that are found
                                  ///< already stop counting.
    double trustPower = 3;        ///< So steep that one stroke moves only what no anchor resembles.
    double fullDissent =
        0.45; ///< The share of either class that is wrong in a start which the labels may wholly replace.
    double confirmedAnchors = 0.75; ///< The least share that anchors keep if the labels find no fault.
    double leastTracedShare = 0.3;  ///< Of the leaf around them, that labels cover if they are a tracing.
    double leastTracedTrust = 0.5;  ///< A tracing of a scrap is still taken for strokes.
    double rarityShift = -3;        ///< In log odds, for the anchors of the blade on a leaf with no veins at all.
    double sureScore = 1;           ///< The mean log odds under labels that say the opposite of the start.
    float surestAnchor = 8;         ///< In log odds. No anchor has a target of exactly 0 or 1, which marks a label.
    int64_t anchorDraws = 40'000;   ///< Cells that are tried, over all the patches.
    size_t mostAnchors = 3000;      ///< Of each class.
};
constexpr WeightLimits limits;

int halfAt(const Patch& patch, int x, int y)
{
    // A patch may start beyond the image's corner.
    const auto square = [](int pixel) { return (pixel + 2 * squarePx) / squarePx; };
    return (square(patch.area.x + x * cellPx) + square(patch.area.y + y * cellPx)) % 2;
}

double shareOfLeaf(const PatchedSet& set, const std::function<int(size_t)>& countIn)
{
    double counted = 0;
    double leaf = 1;
    for (size_t i = 0; i < set.patches.size(); ++i) {
        counted += countIn(i);
        leaf += cv::countNonZero(set.patches[i].patch.onLeaf);
    }
    return counted / leaf;
}

std::vector<TrainingSample> evenly(std::vector<TrainingSample> samples)
{
    for (TrainingSample& sample : samples)
        sample.weight = 1;
    return samples;
}

/// Unlabelled cells that the scores put in a class, drawn evenly. `shift` is added to their scores.
std::vector<TrainingSample> anchorsOf(const PatchedSet& set, std::span<const cv::Mat1f> scores, bool vein, double shift,
                                      uint64_t seed)
{
    int64_t cells = 0;
    for (const TrainingPatch& each : set.patches)
        cells += static_cast<int64_t>(each.labels.total());
    std::vector<TrainingSample> anchors;
    Random random{seed, vein};
    for (int index = 0; const TrainingPatch& each : set.patches) {
        const Patch& patch = each.patch;
        const cv::Mat1b& labels = each.labels;
        for (int64_t left = limits.anchorDraws * static_cast<int64_t>(labels.total()) / cells; left > 0; --left) {
            const auto cell = static_cast<int>(random.below(labels.total()));
            const float score = std::clamp(scores[index][0][cell], -limits.surestAnchor, limits.surestAnchor);
            if (patch.onLeaf.data[cell] != 0 && labels.data[cell] == 0 && (score > 0) == vein)
                anchors.push_back({{index, cell}, static_cast<float>(1 / (1 + std::exp(-score - shift))), 1});
        }
        ++index;
    }
    std::vector<TrainingSample> spread(std::min(limits.mostAnchors, anchors.size()));
    for (size_t i = 0; i < spread.size(); ++i)
        spread[i] = anchors[i * anchors.size() / spread.size()];
    return spread;
}

/// Each group shares out its part of the whole weight.
std::vector<TrainingSample> weighted(const PatchedSet& set,
                                     std::initializer_list<std::pair<std::vector<TrainingSample>, double>> groups)
{
    std::vector<TrainingSample> samples;
    for (const auto& [group, share] : groups) {
        double sum = 0;
        for (const TrainingSample& sample : group)
            sum += sample.weight;
        for (TrainingSample sample : group) {
            const Patch& patch = set.patches[sample.place.block].patch;
            sample.weight *= static_cast<float>(share * BoostingTable::totalWeight / sum);
            sample.half = halfAt(patch, sample.place.cell % patch.onLeaf.cols, sample.place.cell / patch.onLeaf.cols);
            samples.push_back(sample);
        }
    }
    // In the order of memory, for gathering their features.
    std::ranges::stable_sort(samples, {},
                             [](const TrainingSample& each) { return std::pair(each.place.block, each.place.cell); });
    return samples;
}

} // namespace

cv::Mat1b secondHalfOf(const Patch& patch)
{
    cv::Mat1b mask(patch.onLeaf.size());
    for (int y = 0; y < mask.rows; ++y)
        for (int x = 0; x < mask.cols; ++x)
            mask(y, x) = static_cast<uchar>(255 * halfAt(patch, x, y));
    return mask;
}

double shareAbove(const PatchedSet& set, std::span<const cv::Mat1f> scores, double threshold)
{
    return shareOfLeaf(set, [&](size_t i) { return cv::countNonZero(scores[i] > threshold); });
}

ClassLabels::ClassLabels(const PatchedSet& set, bool vein)
{

    std::map<std::pair<int, int>, int> strokeSizes;
    for (const LabelledPixel& each : set.samples)
        if (each.vein == vein)
            ++strokeSizes[{each.image, each.stroke}];
    for (const LabelledPixel& each : set.samples) {
        if (each.vein == vein) {
            const double weight = 1 + limits.pixelsPerStroke / strokeSizes[{each.image, each.stroke}];
            samples.push_back({each.place, vein ? 1.F : 0.F, static_cast<float>(weight)});
            worthPx += weight;
        }
    }
}

double ClassLabels::trust(double halfwayPx) const
{
    const double odds = std::pow(worthPx / halfwayPx, limits.trustPower);
    return odds / (1 + odds);
}

double SampleWeigher::trust() const
{
    return std::min(m_vein.trust(limits.halfTrustPx), m_blade.trust(limits.halfTrustPx));
}

std::vector<cv::Mat1f> SampleWeigher::startScores() const
{
    std::vector<cv::Mat1f> starts(m_set.patches.size());
    std::ranges::transform(m_set.patches, starts.begin(),
                           [](const TrainingPatch& each) { return each.patch.startScores; });
    return starts;
}

double SampleWeigher::dissent() const
{
    const std::vector<cv::Mat1f> starts = startScores();
    const auto shareWrong = [&](const ClassLabels& labels) {
        const auto wrong = std::ranges::count_if(labels.samples, [&](const TrainingSample& each) {
            return (starts[each.place.block][0][each.place.cell] > 0) != (each.target > 0);
        });
        return static_cast<double>(wrong) / static_cast<double>(labels.samples.size() + 1);
    };
    // Even if all of the start's veins were false, a stroke would meet only their share of the leaf.
    const double falseVeins = shareWrong(m_blade) / (shareAbove(m_set, starts, 0) + 1e-3);
    return std::min(1.0, std::max(shareWrong(m_vein), falseVeins) / limits.fullDissent);
}

bool SampleWeigher::isTraced() const
{
    return shareOfLeaf(m_set, [&](size_t i) { return cv::countNonZero(m_set.patches[i].labels); }) >
               limits.leastTracedShare &&
           trust() > limits.leastTracedTrust;
}

bool SampleWeigher::reversesStart() const
{
    const Feature lightness{Source::Network, Measure::Shade, cellPx, 1};
    const auto meansOf = [&](const std::vector<TrainingSample>& samples) {
        cv::Vec2d sum;
        for (const TrainingSample& each : samples) {
            const Patch& patch = m_set.patches[each.place.block].patch;
            sum += cv::Vec2d(patch.startScores[0][each.place.cell], patch.planes.at(lightness).data[each.place.cell]);
        }
        return sum / std::max<double>(1, static_cast<double>(samples.size()));
    };
    const cv::Vec2d vein = meansOf(m_vein.samples);
    const cv::Vec2d blade = meansOf(m_blade.samples);
    if (vein[0] > -limits.sureScore || blade[0] < limits.sureScore)
        return false;
    const std::vector<cv::Mat1f> starts = startScores();
    return (vein[1] > blade[1]) !=
           (meansOf(anchorsOf(m_set, starts, true, 0, 1))[1] > meansOf(anchorsOf(m_set, starts, false, 0, 1))[1]);
}

std::vector<TrainingSample> SampleWeigher::samples() const
{
    // The crumbs of a tracing are not clicks.
    return weighted(m_set,
                    {{evenly(m_vein.samples), trainingVeinShare}, {evenly(m_blade.samples), 1 - trainingVeinShare}});
}

std::vector<TrainingSample> SampleWeigher::anchoredSamples(std::span<const cv::Mat1f> scores, double bladeShare,
                                                           double dissent, uint64_t seed) const
{
    const double veinLabels =
        std::lerp(1 - limits.confirmedAnchors, 1.0, dissent) * m_vein.trust(limits.veinHalfTrustPx);
    const double veinAnchors = 1 - dissent * m_vein.trust(limits.halfTrustPx);
    const double bladeTrust =
        std::min(m_blade.trust(limits.halfTrustPx), 1 - std::lerp(limits.confirmedAnchors, bladeShare, dissent));
    // Where veins are rarer than they are taught to be, a doubtful cell is likelier blade than its score says.
    const double rarity = std::max(0.0, 1 - shareAbove(m_set, scores, 0) / trainingVeinShare);
    const double shift = limits.rarityShift * rarity * trust() * dissent;
    return weighted(m_set,
                    {{m_vein.samples, trainingVeinShare * veinLabels},
                     {anchorsOf(m_set, scores, true, 0, seed), trainingVeinShare * veinAnchors},
                     {m_blade.samples, (1 - trainingVeinShare) * bladeTrust},
                     {anchorsOf(m_set, scores, false, shift, seed), (1 - trainingVeinShare) * (1 - bladeTrust)}});
}

} // namespace nervure
