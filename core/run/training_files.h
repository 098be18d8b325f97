#pragma once

#include "core/analysis/recipe.h"
#include "core/learning/sampling.h"
#include "core/run/label_files.h"

namespace nervure {

struct LabelledImage {
    ImageSource source;
    LabelFiles files;
};

struct SampledFiles {
    std::vector<ImageSamples> samples; ///< For each image. Empty if it failed.
    std::vector<Message> failures;     ///< For each image. Empty if it did not.
};

/// For reckoning memory. Sampling for weighted rules scores an image as the automatic method does, and for the others
/// needs only its leaves.
Recipe asDemandingAsSampling(Recipe recipe);

/// Reads each image with its labels, and samples them all at one scale. One that fails does not stop the others,
/// unless it throws DoubtfulLabels.
SampledFiles sampleFiles(const std::vector<LabelledImage>& images, const Recipe& recipe, const JobContext& job = {});

} // namespace nervure
