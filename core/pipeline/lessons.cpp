#include "/tmp/tune.h"
#include "core/pipeline/lessons.h"

#include "core/methods/weighted/booster.h"

#include <algorithm>

namespace nervure {
namespace {

#define veinShare tune("share",0.3)

int halfAt(const Patch& patch, int x, int y)
{
    // A patch may start beyond the image's corner.
    const auto square = [](int pixel) { return (pixel + 2 * squarePx) / squarePx; };
    return (square(patch.area.x + x * cellPx) + square(patch.area.y + y * cellPx)) % 2;
}

/// Unlabelled cells that the automatic result puts in a class, drawn evenly.
std::vector<Lesson> anchorsOf(const TrainingSet& set, std::span<const cv::Mat1f> scores, bool vein, int seed)
{
    constexpr int64_t draws = 40'000;
    constexpr size_t enough = 3000;
    int64_t cells = 0;
    for (const TrainingPatch& each : set.patches)
        cells += static_cast<int64_t>(each.labels.total());
    std::vector<Lesson> anchors;
    Random random{static_cast<uint64_t>(seed), vein};
    for (int index = 0; const auto& [patch, labels] : set.patches) {
        for (int64_t left = draws * static_cast<int64_t>(labels.total()) / cells; left > 0; --left) {
            const auto cell = static_cast<int>(random.below(labels.total()));
            const float score = std::clamp(scores[index][0][cell], -8.F, 8.F);
            if (patch.onLeaf.data[cell] != 0 && labels.data[cell] == 0 && (vein ? score > tune("av",0) : score <= tune("an",0)))
                anchors.push_back({{index, cell}, 1 / (1 + std::exp(-score - (vein ? 0.F : (float)tune("ashift",-1.5))))});
        }
        ++index;
    }
    std::vector<Lesson> spread(std::min(enough, anchors.size()));
    for (size_t i = 0; i < spread.size(); ++i)
        spread[i] = anchors[i * anchors.size() / spread.size()];
    return spread;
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

double trustIn(size_t labelledPixels)
{
    const double share = static_cast<double>(labelledPixels) / tune("n0",1000);
    return share * share / (1 + share * share);
}

std::vector<Lesson> lessonsOf(const TrainingSet& set, std::span<const cv::Mat1f> scores, double labelShare, int seed)
{
 const bool anchored = !scores.empty();
    std::vector<Lesson> lessons;
    double labelled = 0;
    double leaf = 1;
    for (const auto& [patch, labels] : set.patches) {
        labelled += cv::countNonZero(labels);
        leaf += cv::countNonZero(patch.onLeaf);
    }
    const double labelledShare = std::min(1.0, 3 * labelled / leaf);
    const auto add = [&](const std::vector<Lesson>& some, double share) {
        for (Lesson lesson : some) {
            const Patch& patch = set.patches[lesson.place.patch].patch;
            lesson.weight = static_cast<float>(share * BoostingTable::totalWeight / static_cast<double>(some.size()));
            lesson.half = halfAt(patch, lesson.place.cell % patch.onLeaf.cols, lesson.place.cell / patch.onLeaf.cols);
            lessons.push_back(lesson);
        }
    };
    for (const bool vein : {true, false}) {
        std::vector<Lesson> labels;
        for (const StrokeSample& each : set.samples)
            if (each.sample.vein == vein)
                labels.push_back({each.place, vein ? 1.F : 0.F});
        const double share = vein ? veinShare : 1 - veinShare;
        const double trust = anchored ? std::min(trustIn(labels.size()), vein ? 1 : std::lerp(labelShare, 1.0, labelledShare)) : 1;
        add(labels, share * trust);
        if (anchored)
            add(anchorsOf(set, scores, vein, seed), share * (1 - trust));
    }
    // In the order of memory, for gathering their features.
    std::ranges::stable_sort(lessons, {}, [](const Lesson& each) { return std::pair(each.place.patch, each.place.cell); });
    return lessons;
}

} // namespace nervure
