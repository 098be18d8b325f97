#pragma once

#include "core/base/job.h"
#include "core/image/label_map.h"
#include "core/methods/rules/rank_map.h"

#include <string>

namespace nervure {

/// More than this many pixels of a class make training slower and no better.
constexpr size_t mostSamplesPerClass = 12000;

/// A labelled pixel. A stroke is a connected patch of one label, so a lone click is a stroke too.
struct StrokeSample {
    Sample sample;
    int stroke = 0;
    cv::Point pixel;
    int image = 0;
};

/// A random choice of one image's labelled pixels, in random order.
struct ImageSamples {
    std::string pixelHash;
    std::vector<StrokeSample> vein;
    std::vector<StrokeSample> notVein;
    LabelCounts onLeaves; ///< Labels off the leaves teach nothing, since only leaves are classified.
    LabelCounts offLeaves;
};

ImageSamples sampleImage(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, int seed,
                         const JobContext& job = {});

struct TrainingSet {
    std::vector<StrokeSample> samples;
    LabelCounts onLeaves;
    LabelCounts offLeaves;
    std::vector<std::string> imageHashes;
};

/// Takes equally from each image as far as its labels go, so that a full tracing does not drown a few strokes.
/// The result does not depend on the images' names or order.
TrainingSet pooled(std::vector<ImageSamples> images);

} // namespace nervure
