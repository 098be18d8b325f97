#pragma once

#include "core/analysis/recipe.h"
#include "core/codecs/image_decoder.h"

namespace nervure {

/// An image to analyse, from a file or a project.
struct ImageTask {
    ImageSource source;
    std::function<Scan(const JobContext&)> read;
    // What a project knows of the image beforehand.
    std::optional<Scale> scale;
    std::string pixelHash;

    static ImageTask ofFile(const ImageSource& source);
    ImageHeader header() const;
};

/// Null if there is none. The tasks must be sorted by name.
const ImageTask* taskNamed(const std::vector<ImageTask>& tasks, const std::string& name);

/// What one image may take.
struct Allowance {
    int64_t bytes = 0;
    int extraBytesPerPixel = 0; ///< What the caller will add to the analysis.

    /// The memory that is free now.
    static Allowance all(int extraBytesPerPixel = 0);
};

/// The image with the scale that the recipe or the project gives it, or else its ruler's, or else its file's.
/// Throws, before reading it, if its analysis would not fit.
Scan openForAnalysis(const ImageTask& task, const Recipe& recipe, const Allowance& allowance,
                     const JobContext& job = {});

} // namespace nervure
