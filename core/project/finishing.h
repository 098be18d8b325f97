#pragma once

#include "core/evaluation/trait_agreement.h"
#include "core/project/project.h"
#include "core/results/image_result.h"

namespace nervure {

/// The image's edits with all its leaves done, as a folder's accepted result has them. Empty if the folder's recipe no
/// longer gives that result, as after a change of version.
std::optional<ImageEdits> editsAsAccepted(const ImageRef& image, const ImageResult& result, const Recipe& ofFolder,
                                          const JobContext& job = {});

/// A check image's done or traced leaves, beside what the recipe finds in them with no help.
std::vector<TraitPair> traitPairsOf(const ProjectImage& image, const Recipe& recipe, const JobContext& job = {});

} // namespace nervure
