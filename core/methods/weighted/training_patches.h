#pragma once

#include "core/image/label_map.h"
#include "core/learning/resampling.h"
#include "core/learning/sampling.h"
#include "core/methods/weighted/patch_cache.h"

namespace nervure {

/// The surroundings of some labels, which later passes need the scores of.
struct TrainingPatch {
    Patch patch;
    cv::Mat1b labels;     ///< For each cell.
    cv::Mat1b spill;      ///< The cells that were painted as vein, and are taken as unlabelled.
    bool inField = false; ///< Of a micrograph.
};

/// A training set whose blocks are patches, less the vein labels that spilled beside a vein.
struct PatchedSet {
    explicit PatchedSet(const TrainingSet& set);

    std::vector<LabelledPixel> samples;
    std::vector<TrainingPatch> patches;
};

struct PatchedPixels {
    FeatureBlocks patches;
    std::vector<FeaturePlace> places; ///< For each pixel. One that the budget did not reach is in no patch.
};

struct PatchOptions {

    int64_t budgetPx = 0; ///< One patch is always allowed.
    PatchCache* cache = nullptr;
    bool inField = false;
    bool findsSpill = true; ///< Which takes the automatic result.
};

/// `pixels` are of the resampled image, and `labels` of the original.
PatchedPixels patchesAround(std::span<const cv::Point> pixels, const Resampled& image, const LabelMap& labels,
                            const PatchOptions& options, const JobContext& job = {});

} // namespace nervure
