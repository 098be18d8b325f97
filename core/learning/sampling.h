#pragma once

#include "core/base/job.h"
#include "core/image/label_map.h"
#include "core/learning/training_patches.h"
#include "core/methods/rules/rank_map.h"
#include "core/methods/rules/rule_params.h"

#include <string>

namespace nervure {

/// More than this many pixels of a class make training slower and no better.
constexpr size_t mostSamplesPerClass = 12000;

/// A labelled pixel. A stroke is a connected patch of one label, so a lone click is a stroke too.
struct StrokeSample {
    Sample sample; ///< Its features are for the published mode, and `place` for the weighted.
    int stroke = 0;
    cv::Point pixel;
    int image = 0;
    PlaceInPatch place;
};

/// A random choice of one image's labelled pixels, in random order.
struct ImageSamples {
    std::string pixelHash;
    std::vector<StrokeSample> vein;
    std::vector<StrokeSample> notVein;
    LabelCounts onLeaves; ///< Labels off the leaves teach nothing, since only leaves are classified.
    LabelCounts offLeaves;
    std::vector<TrainingPatch> patches;
    WorkingScale ownScale; ///< What the image would be taken at on its own.
    WorkingScale scale;    ///< What it was taken at.
};

struct SamplingPlan {
    RuleParams params;
    int seed = 1;
    std::optional<WorkingScale> scale; ///< Without it, an image is taken at its own.
    size_t imageCount = 1;             ///< The images share a budget of memory.
    PatchCache* cache = nullptr;

    /// For each image. It changes only when the count doubles, so that labelling one more seldom redoes the others.
    int64_t budgetPx() const;
    /// Changes whenever an image would give other samples.
    uint64_t digest() const;
};

ImageSamples sampleImage(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                         const JobContext& job = {});

/// Brings the images to their common scale. `again` samples one at that scale, which is seldom needed.
void bringToOneScale(std::vector<ImageSamples>& images,
                     const std::function<ImageSamples(size_t, const WorkingScale&)>& again);

struct TrainingSet {
    std::vector<StrokeSample> samples;
    LabelCounts onLeaves;
    LabelCounts offLeaves;
    std::vector<std::string> imageHashes;
    std::vector<TrainingPatch> patches;
    WorkingScale scale;
};

/// Takes equally from each image as far as its labels go, so that a full tracing does not drown a few strokes.
/// The result does not depend on the images' names or order.
TrainingSet pooled(std::vector<ImageSamples> images, size_t mostPerClass = mostSamplesPerClass);

} // namespace nervure
