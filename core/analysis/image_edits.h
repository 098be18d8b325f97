#pragma once

#include "core/hierarchy/vein_edit.h"
#include "core/leaves/leaf_edit.h"
#include "core/methods/ant_release.h"

#include <string>

namespace nervure {

/// What a user has done to one image that changes its result.
struct ImageEdits {
    std::vector<LeafEdit> leaves;
    std::vector<AntRelease> antReleases;
    std::vector<VeinEdit> veins;
    std::vector<Polygon> regions; ///< To be measured apart.
    bool operator==(const ImageEdits&) const = default;
};

/// The user's own columns, such as species or treatment, each with its value for one image.
using Specimen = std::vector<std::pair<std::string, std::string>>;

} // namespace nervure
