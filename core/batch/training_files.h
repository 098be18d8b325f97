#pragma once

#include "core/batch/label_files.h"
#include "core/pipeline/analyse.h"
#include "core/pipeline/sampling.h"

namespace nervure {

struct LabelledImage {
    ImageSource source;
    LabelFiles files;
};

struct SampledFile {
    ImageSamples samples;
    std::optional<Scale> scale;
    Message failure;
};

/// Reads each image with its labels, and samples them all at one scale. One that fails does not stop the others.
std::vector<SampledFile> sampleFiles(const std::vector<LabelledImage>& images, const Recipe& recipe,
                                     const JobContext& job = {});

} // namespace nervure
