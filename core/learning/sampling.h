#pragma once

#include "core/base/job.h"
#include "core/image/label_map.h"
#include "core/learning/genetic.h"
#include "core/learning/pixel_classifier.h"
#include "core/learning/rule_params.h"
#include "core/learning/strokes.h"

#include <span>
#include <string>

namespace nervure {

/// More than this many pixels of a class make training slower and no better.
constexpr size_t mostSamplesPerClass = 12000;

/// What a learner has measured around some of an image's labels. Only that learner can read it.
struct FeatureBlock {
    virtual ~FeatureBlock() = default;
};
using FeatureBlocks = std::vector<std::shared_ptr<const FeatureBlock>>;

struct FeaturePlace {
    int block = -1;
    int cell = 0;
};

/// A stroke is a connected patch of one label, so a lone click is a stroke too.
struct LabelledPixel {
    bool vein = false;
    int stroke = 0;
    cv::Point pixel;
    int image = 0;
    FeaturePlace place;
};

/// A random choice of one image's labelled pixels, in random order.
struct ImageSamples {
    std::string pixelHash;
    std::vector<LabelledPixel> vein;
    std::vector<LabelledPixel> notVein;
    LabelCounts onLeaves; ///< Labels off the leaves teach nothing, since only leaves are classified.
    LabelCounts offLeaves;
    FeatureBlocks blocks;
    WorkingScale ownScale; ///< What the image would be taken at on its own.
    WorkingScale scale;    ///< What it was taken at.
    LabelMap labels;
};

struct SamplingPlan {
    RuleParams params;
    int seed = 1;
    std::optional<WorkingScale> scale; ///< Without it, an image is taken at its own.
    size_t imageCount = 1;             ///< The images share a budget of memory.
    FeatureCache* cache = nullptr;
};

/// The pixels of an image that training will see, vein first, with their counts in `image`.
std::vector<LabelledPixel> chosenPixels(const LeafMap& leaves, const LabelMap& labels, int seed, ImageSamples& image,
                                        const JobContext& job = {});

/// Brings the images to their common scale. `again` samples one at that scale, which is seldom needed.
void bringToOneScale(std::vector<ImageSamples>& images,
                     const std::function<ImageSamples(size_t, const WorkingScale&)>& again);

struct TrainingSet {
    std::vector<LabelledPixel> samples;
    LabelCounts onLeaves;
    LabelCounts offLeaves;
    std::vector<std::string> imageHashes;
    FeatureBlocks blocks;
    WorkingScale scale;
    StrokesByPicture labels;
};

/// Takes equally from each image as far as its labels go, so that a full tracing does not drown a few strokes.
/// The result does not depend on the images' names or order.
TrainingSet pooled(std::vector<ImageSamples> images, size_t mostPerClass = mostSamplesPerClass);

/// `accepted` counts the samples of each class that were taken for vein.
Rates ratesOf(const LabelCounts& accepted, std::span<const LabelledPixel> samples);

} // namespace nervure
