#pragma once

#include "core/project/project.h"
#include "core/run/image_task.h"

namespace nervure {

struct InspectedImages {
    std::vector<ProjectImage> images; ///< Without ids yet.
    std::vector<Message> problems;
};

/// Gives the image the scale of a ruler in its picture, or else its file's.
void readRuler(ProjectImage& image, Scan scan, const JobContext& job = {});

/// Reads every image in the files and folders, to learn its size, scale and identity.
InspectedImages inspectImages(const std::vector<Path>& inputs, const JobContext& job = {});

/// Gives each new image an id and a name of its own. One that the list already holds is left out, and that is said.
void appendImages(ImageList& list, InspectedImages& found);

/// The pixels, with the project's scale. Throws if the file is gone, or is no longer the image that was added.
Scan readProjectImage(const ProjectImage& image, const JobContext& job = {});

bool isMissing(const ProjectImage& image);

/// Where each of `wanted` now is among the files and folders, by id. Content decides, so renamed files are found.
std::map<int64_t, Path> locateImages(const ImageList& wanted, const std::vector<Path>& places,
                                     const JobContext& job = {});

/// Adds what the user has done to these images, without which an export could not be repeated.
Recipe withRecordsOf(const ImageList& images, Recipe recipe);
ImageTask extractionTaskOf(const ImageRef& image);
/// At the project's scale for it, whatever the recipe's records say.
Scan openForAnalysis(const ProjectImage& image, const Recipe& recipe, const Allowance& allowance,
                     const JobContext& job = {});

} // namespace nervure
